#include "tests/server/client.hpp"

namespace snake::test {

Client::Client(bots::Url url, bots::Socket::Options options) : url_(std::move(url)), options_(std::move(options)) {
  connect();
}

void Client::send(std::string_view message, bots::Socket::Kind kind) {
  socket_->send(message, kind);
  wait_until("a write", [this] { return !socket_->has_unsent(); });
}

json Client::join(json fields) {
  fields["type"] = "join";
  for (int moves = 0; moves < 5; ++moves) {
    send(fields.dump());
    json answer = skip_to("an answer to join", [](const json& message) {
      return message.at("type") == "welcome" || message.at("type") == "error";
    });
    if (answer.value("code", "") != "moved") {
      id_ = answer.value("id", id_);
      return answer;
    }
    fields["room"] = url_.room = answer.at("room").get<std::string>();
    connect();
  }
  throw std::runtime_error("moved again and again");
}

std::string Client::next_text() {
  wait_until("a message", [this] { return !inbox_.empty() || ending_; });
  if (inbox_.empty()) throw std::runtime_error("the connection ended: " + ending_->cause);
  std::string text = std::move(inbox_.front());
  inbox_.pop_front();
  return text;
}

json Client::next(std::string_view type, const Condition& condition) {
  return skip_to(type, [&](const json& message) {
    return message.at("type").get<std::string>() == type && (!condition || condition(message));
  });
}

json Client::next_own_snake() {
  return snake_in(next("state", [this](const json& state) { return !snake_in(state, id_).is_null(); }), id_);
}

bots::Ending Client::wait_for_end() {
  wait_until("the end of the connection", [this] { return has_ended(); });
  return ending_.value();
}

void Client::connect() {
  opened_ = false;
  inbox_.clear();
  ending_.reset();
  socket_.emplace(loop_, url_,
                  bots::Socket::Handlers{.opened = [this] { opened_ = true; },
                                         .received = [this](std::string_view text) { inbox_.emplace_back(text); },
                                         .ended = [this](const bots::Ending& ending) { ending_ = ending; }},
                  options_);
  wait_until("the handshake", [this] { return opened_ || has_ended(); });
}

void Client::wait_until(std::string_view what, const std::function<bool()>& done) {
  if (!loop_.run_until(bots::Clock::now() + patience, done)) {
    throw std::runtime_error("gave up waiting for " + std::string(what) + (ending_ ? ": " + ending_->cause : ""));
  }
}

json Client::skip_to(std::string_view what, const Condition& condition) {
  json message;
  wait_until(what, [&] {
    while (!inbox_.empty()) {
      message = json::parse(inbox_.front());
      inbox_.pop_front();
      if (condition(message)) return true;
    }
    return false;
  });
  return message;
}

json snake_in(const json& state, const json& id) {
  for (const json& snake : state.at("snakes")) {
    if (snake.at("id") == id) return snake;
  }
  return nullptr;
}

}  // namespace snake::test
