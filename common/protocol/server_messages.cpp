#include "common/protocol/server_messages.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "common/protocol/words.hpp"

namespace snake {

using Json = nlohmann::ordered_json;

std::string welcome_message(const Welcome& welcome) {
  const Rules& rules = welcome.rules;
  return Json{{"type", "welcome"},
              {"protocol", 1},
              {"id", welcome.id},
              {"name", welcome.name},
              {"room", welcome.room},
              {"tick", welcome.tick},
              {"rules",
               {{"mode", rules.mode},
                {"width", rules.grid.width},
                {"height", rules.grid.height},
                {"walls", word_for(rules.grid.walls)},
                {"tick_ms", rules.tick.count()}}}}
      .dump();
}

std::string died_message(const Obituary& obituary) {
  Json message{{"type", "died"}, {"tick", obituary.tick}, {"cause", word_for(obituary.cause)}};
  if (obituary.by) {
    message["by"] = *obituary.by;
    message["by_name"] = obituary.by_name;
  }
  message["score"] = obituary.score;
  return message.dump();
}

std::string pong_message(std::string_view t, Tick tick, std::chrono::duration<double, std::milli> since_tick) {
  return fmt::format(R"({{"type":"pong","t":{},"tick":{},"elapsed_ms":{:.1f}}})", t, tick, since_tick.count());
}

std::string error_message(std::string_view code, std::string_view message) {
  return Json{{"type", "error"}, {"code", code}, {"message", message}}.dump();
}

std::string json_string(std::string_view text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace snake
