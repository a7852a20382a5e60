#include "server/net/loop.hpp"

#include "server/net/http_session.hpp"
#include "server/room/preload.hpp"

namespace snake {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds check_interval{500};
constexpr std::chrono::milliseconds goodbye_time{500};

/// A client's id ends in the number of its loop.
std::size_t loop_of(ClientId client) { return static_cast<std::uint64_t>(client) % Config::max_threads; }

}  // namespace

Loop::Loop(const Config& config, Directory& directory, const Routes& routes, Post& post)
    : config_(&config),
      directory_(&directory),
      routes_(&routes),
      post_(&post),
      number_(post.enrol(context_, [this](Mail& mail) { receive(mail); })) {}

void Loop::run() {
  schedule_checks();
  context_.run();
}

void Loop::stop() {
  stopping_ = true;
  for (const auto& [client, connection] : connections_) connection->close(CloseCode::going_away);
  check_timer_.expires_after(connections_.empty() ? Clock::duration::zero() : goodbye_time);
  check_timer_.async_wait([this](ErrorCode) { context_.stop(); });
}

void Loop::adopt(Socket socket) {
  serve_http(std::move(socket), *routes_, limits(),
             [this](Socket upgraded, const HttpRequest& handshake, const Upgrade& upgrade) {
               if (stopping_) return;
               const ClientId client{(++clients_so_far_ * Config::max_threads) + number_};
               connections_[client] = std::make_unique<Connection>(
                   *this, Session(client, *directory_, upgrade.visitor, upgrade.room), std::move(upgraded), handshake);
             });
}

void Loop::forget(ClientId client) {
  connections_.erase(client);
  if (stopping_ && connections_.empty()) context_.stop();
}

void Loop::tell_hall(std::size_t hall, Command command) {
  if (hall != number_) return post_->draft(number_, hall).commands.push_back(std::move(command));
  hall_.handle(command, Clock::now());
  schedule_hall();
}

void Loop::send(ClientId client, std::string_view message) { route({client}, {&message, 1}); }

bool Loop::send(ClientId client, const Update& update) {
  if (post_->swamped(loop_of(client))) return false;
  route({client, update.whole ? Delivery::Kind::whole_update : Delivery::Kind::update}, update.messages);
  return true;
}

void Loop::answer_join(ClientId client, std::string_view message, bool accepted) {
  route({client, accepted ? Delivery::Kind::welcome : Delivery::Kind::refusal}, {&message, 1});
}

void Loop::close(ClientId client, CloseCode code) { route({client, Delivery::Kind::close, code}, {}); }

void Loop::route(Delivery delivery, std::span<const std::string_view> messages) {
  Mail& mail = post_->draft(number_, loop_of(delivery.client));
  const std::size_t start = mail.frames.size();
  for (const std::string_view message : messages) append_frame(mail.frames, message);
  delivery.size = static_cast<std::uint32_t>(mail.frames.size() - start);
  mail.deliveries.push_back(delivery);
}

void Loop::receive(Mail& mail) {
  addressees_.clear();
  for (const Delivery& delivery : mail.deliveries) {
    const auto found = connections_.find(delivery.client);
    addressees_.push_back(found == connections_.end() ? nullptr : found->second.get());
  }
  addressees_.resize(addressees_.size() + 2);

  std::string_view frames = mail.frames;
  auto next = addressees_.begin();
  for (const Delivery& delivery : mail.deliveries) {
    // The next connections load while the kernel sends. No delivery destroys one: that waits for its read to end.
    if (next[2] != nullptr) preload(*next[2]);
    if (next[1] != nullptr) preload(next[1]->wire());
    if (Connection* connection = *next++) connection->deliver(delivery, frames.substr(0, delivery.size));
    frames.remove_prefix(delivery.size);
  }
  for (Command& command : mail.commands) tell_hall(number_, std::move(command));
}

void Loop::schedule_hall() {
  const auto due = hall_.deadline();
  if (!due || std::exchange(hall_due_, due) == due) return;
  hall_timer_.expires_at(*due);
  hall_timer_.async_wait([this](ErrorCode cancelled) {
    if (cancelled) return;
    hall_due_.reset();
    hall_.wake(Clock::now());
    schedule_hall();
  });
}

void Loop::schedule_checks() {
  check_timer_.expires_after(check_interval);
  check_timer_.async_wait([this](ErrorCode cancelled) {
    if (cancelled || stopping_) return;
    const Time now = Clock::now();
    for (const auto& [client, connection] : connections_) connection->check(now);
    schedule_checks();
  });
}

}  // namespace snake
