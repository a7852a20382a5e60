#include "bots/load/bot_connection.hpp"

#include <utility>

namespace snake::bots {

BotConnection::BotConnection(LoadWorkerState& worker, LoadBot::Config config)
    : worker_(&worker),
      websocket_(worker.websockets->add({.on_open = [this] { send(bot_.join_message()); },
                                         .on_message = [this](std::string_view text) { on_message(text); },
                                         .on_close = [this](const CloseInfo& info) { on_close(info); }})),
      bot_(std::move(config), worker.report) {
  connect();
}

void BotConnection::stop_measuring(Clock::time_point now) {
  if (std::exchange(leaving_, true)) return;
  if (bot_.playing()) {
    ++worker_->report.connected;
  } else {
    ++worker_->report.failures["not in the game when the run ended"];
  }
  stop(now);
}

void BotConnection::connect() {
  redirected_ = false;
  ServerUrl url = worker_->url;
  url.room = bot_.room();
  worker_->websockets->connect(websocket_, url);
}

void BotConnection::send(std::string_view message) {
  worker_->report.measurements.bytes_sent += std::ssize(message);
  worker_->websockets->send(websocket_, message);
}

void BotConnection::on_message(std::string_view text) {
  if (leaving_ || redirected_) return;
  const auto now = Clock::now();
  worker_->report.measurements.bytes_received += std::ssize(text);
  perform(bot_.on_message(text, now), now);
  update_counts();
}

void BotConnection::perform(const LoadBot::Reply& reply, Clock::time_point now) {
  using Action = LoadBot::Reply::Action;
  switch (reply.action) {
    case Action::nothing:
      break;
    case Action::send:
      send(reply.message);
      break;
    case Action::reconnect:
      redirected_ = true;
      worker_->redirected.push_back(this);
      stop(now);
      break;
    case Action::leave:
      leaving_ = true;
      stop(now);
      close();
      break;
  }
}

void BotConnection::stop(Clock::time_point now) {
  bot_.stop(now);
  update_counts();
}

void BotConnection::on_close(const CloseInfo& info) {
  if (redirected_) return;
  if (!std::exchange(leaving_, true)) ++worker_->report.failures[info.cause];
  stop(Clock::now());
  ++worker_->disconnected;
}

void BotConnection::update_counts() {
  if (counted_playing_ != bot_.playing()) {
    counted_playing_ = bot_.playing();
    worker_->playing += counted_playing_ ? 1 : -1;
  }
  if ((counted_playing_ || leaving_) && !std::exchange(counted_settled_, true)) ++worker_->settled;
}

}  // namespace snake::bots
