#include "server/room/session.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

#include "common/json/bad_input.hpp"
#include "common/protocol/names.hpp"

namespace snake {
namespace {

Rate message_rate(const Limits& limits, std::chrono::milliseconds tick) {
  // The messages are counted over a thousand ticks, so that the sum is a whole number.
  return Rate::of((limits.messages_per_second * tick.count()) + (1000 * limits.messages_per_tick), 1000 * tick,
                  limits.message_burst);
}

}  // namespace

Session::Session(ClientId client, Matchmaker& matchmaker, const Limits& limits, ClientAddress address,
                 std::string_view url_room, std::optional<Refusal> over_limit)
    : client_(client),
      matchmaker_(&matchmaker),
      limits_(&limits),
      address_(std::move(address)),
      url_room_(clean_room_code(url_room)),
      rate_(Rate::of(limits.messages_per_second, std::chrono::seconds(1), limits.message_burst)),
      over_limit_(std::move(over_limit)) {}

void Session::use_personal_link(std::string_view key, std::string_view name) {
  url_key_ = key.substr(0, max_key_size + 1);  // One that is too long is still refused.
  url_name_ = clean_name(name);
}

Session::Effect Session::on_message(std::string_view text, Time now) {
  try {
    return handle_message(text, now);
  } catch (const BadInput& error) {
    return refuse({ErrorCode::bad_message, error.what()});
  } catch (const Refusal& refusal) {
    return refuse(refusal);
  }
}

Session::Effect Session::handle_message(std::string_view text, Time now) {
  ClientMessage message;
  try {
    message = parse_client_message(text);
  } catch (const BadInput&) {
    count_message(now);
    throw;
  }
  const bool is_answer = answers_an_update(message, now);
  count_message(now, is_answer);
  if (stage_ == Stage::outside) return handle_before_join(std::move(message), now);
  return {.command = Command{client_, std::move(message)}, .is_expected = is_answer};
}

/// A client may answer each update with one turn, however late. There cannot be more such turns than ticks. A client
/// with a heartbeat has an allowance of its own for what was held up.
bool Session::answers_an_update(const ClientMessage& message, Time now) {
  if (!std::holds_alternative<Turn>(message) || stage_ != Stage::joined || promised_heartbeat_) return false;
  const Time answered_until = std::max(answered_until_, now - limits_->answer_backlog) + tick_;
  if (answered_until > now) return false;
  answered_until_ = answered_until;
  return true;
}

Session::Effect Session::on_control_frame(Time now) {
  try {
    count_message(now);
    return {};
  } catch (const Refusal& refusal) {
    return refuse(refusal);
  }
}

Session::Effect Session::refuse(const Refusal& refusal) const {
  Effect effect{.error = refusal};
  if (refusal.code == ErrorCode::server_full || (over_limit_ && stage_ == Stage::outside))
    effect.close = CloseCode::server_full;
  if (refusal.code == ErrorCode::rate_limited) effect.close = CloseCode::rate_limited;
  return effect;
}

void Session::count_message(Time now, bool is_answer) {
  const auto silence = now - std::exchange(last_heard_, now);
  if (promised_heartbeat_ && silence > limits_->heartbeat_timeout) delayed_messages_allowed_ = silence / rate_.interval;
  if (!has_rate_limit() || messages_.try_take(rate_, now) || is_answer || --delayed_messages_allowed_ >= 0) return;
  throw Refusal(ErrorCode::rate_limited,
                fmt::format("a client may send {} messages a second plus {} a tick, in bursts of {}",
                            limits_->messages_per_second, limits_->messages_per_tick, limits_->message_burst));
}

Session::Effect Session::handle_before_join(ClientMessage message, Time now) {
  auto* join = std::get_if<Join>(&message);
  if (join != nullptr && !join->room && !url_room_.empty()) join->room = url_room_;
  if (join != nullptr && !url_key_.empty()) {
    check_key(url_key_);
    join->key = url_key_;
    if (!url_name_.empty()) join->name = url_name_;
  }
  if (over_limit_ && (join == nullptr || !may_have_kept_seat(*join))) return refuse(*over_limit_);
  if (const auto* ping = std::get_if<Ping>(&message)) return {.reply = pong_message(ping->t, 0, {})};
  if (join == nullptr) throw BadInput("send join first; only ping may come before it");

  Reservation reservation = matchmaker_->reserve(*join, address_, url_room_, now);
  reservation.needs_kept_seat = reservation.needs_kept_seat || over_limit_;
  stage_ = Stage::joining;
  promised_heartbeat_ = join->heartbeat;
  room_worker_ = reservation.config->worker;
  in_lockstep_ = reservation.config->settings.lockstep;
  in_hosted_room_ = reservation.config->settings.hosted;

  // A hosted room can change its speed, so its clients get the rate of the fastest.
  const Settings& settings = reservation.config->settings;
  const std::chrono::milliseconds fastest(limits_->hosted_settings.min_tick_ms);
  tick_ = settings.hosted ? fastest : settings.tick;
  answered_until_ = now;
  const Rate rate = message_rate(*limits_, tick_);
  messages_.rescale(std::exchange(rate_, rate), rate, now);
  return {.command = Command{client_, std::move(reservation)}};
}

}  // namespace snake
