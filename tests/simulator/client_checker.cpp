#include "tests/simulator/client_checker.hpp"

#include <charconv>
#include <nlohmann/json.hpp>

#include "common/json/fields.hpp"
#include "tests/simulator/violation.hpp"

namespace snake::simulator {
namespace {

// Parsing JSON costs more than the tick that wrote it, so what every client checks is read straight from the text.

std::string_view after(std::string_view text, std::string_view key) {
  const std::size_t found = text.find(key);
  expect(found != std::string_view::npos, "a message has its fields");
  return text.substr(found + key.size());
}

std::string_view word_after(std::string_view text, std::string_view key) {
  const std::string_view rest = after(text, key);
  return rest.substr(0, rest.find('"'));
}

std::string_view type_of(std::string_view text) { return word_after(text, R"({"type":")"); }

std::int64_t number_after(std::string_view text, std::string_view key) {
  const std::string_view rest = after(text, key);
  std::int64_t number = -1;
  std::from_chars(rest.data(), rest.data() + rest.size(), number);
  return number;
}

}  // namespace

ClientChecker::ClientChecker(std::string_view welcome, RoomChecker& room, Statistics& statistics, std::uint64_t seed,
                             Time now)
    : room_(&room), statistics_(&statistics), random_(seed), updated_(now) {
  const nlohmann::json object = parse_object(welcome, "a welcome");
  const Fields fields(object);
  expect(fields.text("room") == room.code, "a welcome names its room");
  token_ = required(fields.text("resume"), "resume");
  came_to_play_ = !required(fields.flag("spectator"), "spectator");
  mirror_.apply_welcome(object);
  tick_ = welcomed_at_ = mirror_.tick();
  room.rewind(tick_);
}

void ClientChecker::read_new_welcome(std::string_view welcome, Time now) {
  const nlohmann::json object = parse_object(welcome, "a welcome");
  expect(object.at("id") == id() && object.at("resume") == token_, "a change of the settings keeps ids and tokens");
  expect(object.at("tick") == tick_, "a change of the settings keeps the tick");
  expect(!came_to_play_ || object.at("spectator") == false, "a change of the settings keeps the seats");
  mirror_.apply_welcome(object);
  welcomed_at_ = tick_;
  updated_ = now;
  ack_ = 0;
  parsed_ = in_lobby_ = false;
}

void ClientChecker::read(std::string_view message) {
  if (random_.one_in(32)) parse_object(message, "a message");
  const std::string_view type = type_of(message);
  if (type == "round" || type == "unseated") round_changes_at_ = tick_ + 1;
  if (type == "round") {
    in_lobby_ = word_after(message, R"("phase":")") == "lobby";
    match_over_ = message.find(R"("last":true)") != std::string_view::npos;
  }
  if (type == "unseated") came_to_play_ = false;
  if (type == "unseated" || type == "sitting_out" || type == "reaction") ++statistics_->events[std::string(type)];
  if (type == "error") ++statistics_->events["error: " + std::string(word_after(message, R"("code":")"))];
  if (type != "died" && type != "won") return;

  const Tick at = number_after(message, R"("tick":)");
  const bool repeated_for_a_resume = tick_ == welcomed_at_ && at <= tick_;
  if (repeated_for_a_resume) return;
  expect(at == tick_ + 1, "the end of a life comes just before the update of its tick");
  expect(std::exchange(life_ends_at_, at) != at, "a life ends once");
  ++statistics_->events[std::string(type)];
}

void ClientChecker::read_update(std::string_view text, bool skipped, Time now) {
  read_header(text, now);
  const bool delta = type_of(text) == "delta";
  const bool nobody_else_looks = room_->mirrored_at < tick_ - 1 && room_->inspected_at < tick_;
  const bool wanted = !skipped && (delta || nobody_else_looks || random_.one_in(16));
  if (wanted) read_board(text, delta);
  parsed_ = wanted;
}

void ClientChecker::read_header(std::string_view text, Time now) {
  ++statistics_->updates;
  expect(tick_ == welcomed_at_ || now - updated_ >= room_->settings.tick / 2, "ticks never come in a burst");
  updated_ = now;
  expect(number_after(text, R"("tick":)") == ++tick_, "each update's tick is one more than the last");
  room_->tick = tick_;

  const Seq ack = number_after(text, R"("ack":)");
  expect(ack >= std::exchange(ack_, ack), "ack never falls");
  expect(ack <= last_seq_, "ack is of something sent");
}

void ClientChecker::read_board(std::string_view text, bool delta) {
  const bool was_alive = parsed_ && mirror_.own_snake() != nullptr;
  const nlohmann::json object = parse_object(text, "an update");
  if (delta) {
    expect(parsed_ || Fields(object).flag("whole") == true, "a delta that follows none is whole");
    mirror_.apply_delta(object);
    room_->mirrored_at = tick_;
  } else {
    mirror_.apply_state(object);
  }
  room_->inspect(mirror_);

  const bool alive = mirror_.own_snake() != nullptr;
  expect(!alive || life_ends_at_ != tick_, "the dead are off the board");
  expect(alive || !was_alive || life_ends_at_ == tick_ || round_changes_at_ == tick_,
         "no snake disappears without a message");
}

void ClientChecker::check_up_to_date(Time now) const {
  expect(tick_ == room_->tick, "everyone in a room gets every tick");
  // A room's clock starts from the next slot.
  expect(now - updated_ < room_->settings.tick + TimeSlot(1), "a room with someone in it keeps ticking");
}

}  // namespace snake::simulator
