#include "tests/simulator/random_input.hpp"

#include <array>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "common/ai/steering.hpp"
#include "common/json/fields.hpp"

namespace snake::simulator {
namespace {

std::string_view pick(std::initializer_list<std::string_view> choices, Random& random) {
  return choices.begin()[random.below(static_cast<int>(choices.size()))];
}

std::string_view random_name(Random& random) {
  return pick({"", "Ada", R"(\"tick\":7,\\)", "  蛇 🐍 ", R"(\u202e\u0000<b>)", "A name far too long to be shown"},
              random);
}

int random_side(Random& random) { return random.one_in(60) ? 65 + random.below(30) : 5 + random.below(14); }

/// Most messages have no stamp. The others are late, due, or too far ahead.
std::string random_stamp(const ClientChecker& checker, Random& random) {
  if (!random.one_in(6)) return "";
  const Tick ahead = random.one_in(10) ? 15 + random.below(10) : random.below(5) - 1;
  return fmt::format(R"(,"tick":{},"step":{})", checker.tick() + ahead, 1 + random.below(2));
}

std::string turn(Direction dir, ClientChecker& checker, std::string_view stamp = "") {
  return fmt::format(R"({{"type":"turn","dir":"{}","seq":{}{}}})", enum_name(dir), checker.next_seq(), stamp);
}

std::string careful_turn(ClientChecker& checker, const Mirror& mirror, Random& random) {
  const Board board = mirror.board_in_view();
  const Snake& snake = *board.find(checker.id());
  const Direction dir = steer(board, snake, board.bounds(), {.sight = 6, .max_space_checked = 30}, random);
  return dir != snake.dir || mirror.own_snake()->still ? turn(dir, checker) : "";
}

/// Some of these changes are refused, because they do not fit the room.
std::string random_change(Random& random) {
  const std::string_view change =
      pick({R"("mode":"royale","bots":3,"wins":1)", R"("mode":"arena","walls":"wrap")", R"("mode":"classic")",
            R"("teams":2)", R"("teams":3,"rounds":2)", R"("teams":0,"wins":0)", R"("width":16,"height":12)",
            R"("tick_ms":50,"public":true)", R"("max_players":2)", R"("mode":"party","width":20,"height":20)",
            R"("map":"cross","powerups":true)", R"("round_ticks":40)"},
           random);
  return fmt::format(R"({{"type":"configure",{}}})", change);
}

std::string random_lobby_message(PlayerId someone, Random& random) {
  switch (random.below(8)) {
    case 0:
      return random_change(random);
    case 1:
      return fmt::format(R"({{"type":"lock","on":{}}})", random.one_in(8));
    case 2:
      return fmt::format(R"({{"type":"hand_over","id":{}}})", someone);
    case 3:
      return fmt::format(R"({{"type":"team","team":{},"id":{}}})", 1 + random.below(3), someone);
    case 4:
      return fmt::format(R"({{"type":"profile","name":"{}","skin":[1,1]}})", random_name(random));
    default:
      return std::string(pick({R"({"type":"rematch"})", R"({"type":"rematch"})", R"({"type":"team"})",
                               R"({"type":"spectate"})", R"({"type":"react","emote":"wow"})"},
                              random));
  }
}

std::string random_rare_message(ClientChecker& checker, Random& random) {
  const PlayerId someone = std::max(0, checker.id() + random.below(9) - 4);
  if (random.one_in(4)) return random_lobby_message(someone, random);
  switch (random.below(16)) {
    case 0:
      return fmt::format(R"({{"type":"watch","id":{}}})", someone);
    case 1:
      return R"({"type":"watch"})";
    case 2:
      return fmt::format(R"({{"type":"remove","id":{}}})", random.one_in(3) ? someone : checker.id());
    case 3:
    case 7:
    case 8:
      return R"({"type":"start"})";
    case 4:
      return R"({"type":"ping","t":1.5})";
    case 5:
      return R"({"type":"join"})";
    case 6:
      return fmt::format(R"({{"type":"spawn","name":"{}","skin":[3,2]}})", random_name(random));
    case 9:
      return fmt::format(R"({{"type":"readmit","id":{}}})", someone);
    case 10:
      return R"({"type":"pause"})";
    default:
      const std::string stamp = random_stamp(checker, random);
      return fmt::format(R"({{"type":"boost","on":{},"seq":{}{}}})", !random.one_in(3), checker.next_seq(), stamp);
  }
}

}  // namespace

Settings random_settings(int kind, const SettingsBounds& bounds, Random& random) {
  static constexpr std::array modes{"arena", "classic", "relaxed", "party", "royale"};
  constexpr int kinds_without_rounds = 9;
  const bool has_rounds = kind >= kinds_without_rounds;
  const std::string_view mode = modes.at(has_rounds ? 3 + kind - kinds_without_rounds : kind / 3);
  while (true) {
    const int width = random_side(random);
    const int height = random_side(random);
    std::string text =
        fmt::format(R"({{"mode":"{}","walls":"{}","width":{},"height":{},"tick_ms":{})", mode,
                    has_rounds ? "solid" : enum_names<Walls>[kind % 3], width, height, 50 * (1 + random.below(6)));
    if (mode == "arena" || has_rounds) {
      const int bots = random.one_in(2) ? 0 : random.below(5);
      text += fmt::format(R"(,"bots":{},"max_players":{})", bots, 1 + random.below(6));
      if (bounds.players_must_fit && random.one_in(2)) text += fmt::format(R"(,"teams":{})", 2 + random.below(3));
      if (bounds.players_must_fit && has_rounds && !random.one_in(4))
        text += pick({R"(,"wins":1)", R"(,"wins":2)", R"(,"wins":1,"rounds":2)"}, random);
    }
    try {
      return read_settings(parse_object(text + '}', "settings"), bounds);
    } catch (const BadInput&) {
      continue;  // Too many snakes for the board, or too few for a royale.
    }
  }
}

std::string random_join_fields(Random& random) {
  const std::string_view name = random_name(random);
  const std::string_view feed = random.one_in(4) ? "full" : "delta";
  const bool spectate = random.one_in(6);
  const bool whole_board = random.one_in(4);
  return fmt::format(R"(,"name":"{}","feed":"{}","spectate":{},"whole_board":{},"await_rematch":true,"bot":{})", name,
                     feed, spectate, whole_board, random.one_in(5));
}

std::string random_message(ClientChecker& checker, bool careful, Random& random) {
  if (random.one_in(25)) return random_rare_message(checker, random);
  if (checker.is_in_lobby() && random.one_in(15))
    return checker.is_match_over() ? R"({"type":"rematch"})" : R"({"type":"start"})";
  const Mirror* mirror = checker.mirror();
  const bool seen_alive = mirror != nullptr && mirror->own_snake() != nullptr;
  if (!seen_alive && random.one_in(checker.came_to_play() ? 4 : 300)) return R"({"type":"spawn"})";
  if (seen_alive && careful) return careful_turn(checker, *mirror, random);
  if (!random.one_in(4)) return "";
  const std::string stamp = random_stamp(checker, random);
  return turn(all_directions[random.below(4)], checker, stamp);
}

std::string_view random_bad_message(Random& random) {
  return pick({"", "[]", "null", R"({"type":"turn","dir":"up")", R"({"type":7})", R"({"type":"fly"})",
               R"({"type":"turn"})", R"({"type":"turn","dir":"up","seq":1e300})", R"({"type":"boost","on":1})",
               R"({"type":"turn","dir":"up","tick":-1})", R"({"type":"spawn","skin":[99,0]})",
               R"({"type":"remove","id":4294967296})", R"({"type":"join","name":[[[]]]})", "{\"type\":\"\xff\"}"},
              random);
}

}  // namespace snake::simulator
