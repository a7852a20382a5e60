#include "tests/server/client.hpp"

#include <arpa/inet.h>
#include <array>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <system_error>
#include <unistd.h>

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

RawClient::RawClient(const bots::Url& url) : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  const sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(url.port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  const int on = 1;
  const timeval wait{.tv_sec = patience.count()};
  if (setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) != 0 ||
      setsockopt(socket_, SOL_SOCKET, SO_SNDTIMEO, &wait, sizeof wait) != 0 ||
      connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot connect");
  }
}

RawClient::~RawClient() { close(socket_); }

bool RawClient::send(std::string_view bytes) const {
  return ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
}

int RawClient::upgrade(const bots::Headers& headers) {
  std::string request =
      "GET /ws HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
      "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: c25ha2Utc25ha2Utc25haw==\r\n";
  for (const auto& [name, value] : headers) request.append(name).append(": ").append(value).append("\r\n");
  send(request + "\r\n");
  const int status = next_status();
  read_through("\r\n\r\n");
  return status;
}

bool RawClient::join(json fields, const bots::Headers& headers) {
  if (upgrade(headers) != 101) return false;
  fields["type"] = "join";
  send(frame(Frame::text, fields.dump()));
  read_through(R"("type":")");
  return read_through("\"") == "welcome\"";
}

int RawClient::next_status() {
  read_through("HTTP/1.1 ");
  return std::stoi(read_through(" "));
}

std::string RawClient::read_through(std::string_view words) {
  const auto deadline = bots::Clock::now() + patience;
  while (input_.find(words) == std::string::npos) {
    if (ended_ || bots::Clock::now() > deadline) throw std::runtime_error("never got " + std::string(words));
    receive(std::chrono::milliseconds(100));
  }
  std::string taken = input_.substr(0, input_.find(words) + words.size());
  input_.erase(0, taken.size());
  return taken;
}

bool RawClient::has_ended() {
  while (receive({})) {
  }
  return ended_;
}

std::string RawClient::frame(Frame kind, std::string_view payload) {
  constexpr std::size_t masked = 0x80;
  const std::size_t size = payload.size();
  std::string bytes{static_cast<char>(kind), static_cast<char>(masked | std::min<std::size_t>(size, 126))};
  if (size >= 126) bytes += {static_cast<char>(size >> 8), static_cast<char>(size)};
  return bytes.append(4, '\0').append(payload);  // A mask of zeros leaves the payload as it is.
}

bool RawClient::receive(std::chrono::milliseconds wait) {
  pollfd readable{.fd = socket_, .events = POLLIN};
  if (ended_ || poll(&readable, 1, static_cast<int>(wait.count())) <= 0) return false;
  std::array<char, 16384> block{};
  const ssize_t size = recv(socket_, block.data(), block.size(), 0);
  ended_ = size <= 0;
  if (!ended_) input_.append(block.data(), size);
  return !ended_;
}

json snake_in(const json& state, const json& id) {
  for (const json& snake : state.at("snakes")) {
    if (snake.at("id") == id) return snake;
  }
  return nullptr;
}

}  // namespace snake::test
