#include "tests/support/game/in_memory_server.hpp"

#include <algorithm>

#include "common/ai/steering.hpp"
#include "common/protocol/mirror.hpp"
#include "server/matchmaking/room_json.hpp"

namespace snake {
namespace {

auto has_type(std::string_view type) {
  return
      [start = R"({"type":")" + std::string(type) + '"'](const std::string& text) { return text.starts_with(start); };
}

}  // namespace

void InMemoryClient::send_text(std::string_view text) {
  const Session::Effect effect = session_.on_message(text, server_->now);
  if (effect.close) closed = effect.close;
  if (effect.error) inbox.push_back(error_message(*effect.error));
  if (!effect.reply.empty()) inbox.push_back(effect.reply);
  if (effect.command) server_->rooms.handle(*effect.command, server_->now);
}

void InMemoryClient::play() {
  Mirror mirror;
  mirror.apply_welcome(last("welcome"));
  mirror.apply_state(last("state"));
  const Board board = mirror.board_in_view();
  Random random(mirror.tick());
  if (const Snake* snake = board.find(id())) turn(enum_name(steer(board, *snake, board.bounds(), {}, random)));
}

void InMemoryClient::leave() { server_->rooms.handle({session_.client(), Disconnect{}}, server_->now); }

void InMemoryClient::drop() { server_->rooms.handle({session_.client(), Disconnect{.keep_seat = true}}, server_->now); }

json InMemoryClient::last(std::string_view type) const {
  const auto found = std::find_if(inbox.rbegin(), inbox.rend(), has_type(type));
  return found == inbox.rend() ? json() : json::parse(*found);
}

std::vector<json> InMemoryClient::all(std::string_view type) const {
  std::vector<json> messages;
  const auto wanted = has_type(type);
  for (const std::string& text : inbox) {
    if (wanted(text)) messages.push_back(json::parse(text));
  }
  return messages;
}

json InMemoryClient::snake(PlayerId id) const {
  json state = last("state");
  for (const json& snake : state["snakes"]) {
    if (snake.at("id") == id) return snake;
  }
  return {};
}

json InMemoryClient::standing(PlayerId id) const {
  json round = last("round");
  for (const json& row : round["standings"]) {
    if (row.at("id") == id) return row;
  }
  return {};
}

InMemoryServer::InMemoryServer(const json& flags, std::uint64_t seed, const Limits& chosen)
    : limits(chosen),
      node_router(flags.value("node", ""), limits),
      matchmaker(registry, node_router, limits, read_settings(flags, limits.flag_settings), seed) {}

InMemoryClient& InMemoryServer::connect(std::string_view url_room, const ClientAddress& address) {
  return clients_.emplace_back(*this, Session(ClientId{clients_.size()}, matchmaker, limits, address, url_room));
}

InMemoryClient& InMemoryServer::join(json fields) {
  InMemoryClient& client = connect();
  fields["type"] = "join";
  client.send(fields);
  return client;
}

json InMemoryServer::create_room(const json& settings, bool listed) {
  const CreatedRoom room =
      matchmaker.create_hosted_room(read_settings(settings, limits.hosted_settings), listed, 1, {}, now);
  return {{"room", room.info.config->code}, {"host", room.host_token}};
}

InMemoryClient& InMemoryServer::join_as(const json& room, const std::string& name, const json& fields) {
  json all{{"room", room.at("room")}, {"name", name}, {"key", key_of(name)}};
  all.update(fields);
  return join(all);
}

void InMemoryServer::restore_room(InMemoryServer& killed, const json& room) {
  const std::string code = room.at("room");
  const std::string text = write_stored_room(killed.registry.snapshot(code).value().info);
  registry.restore(read_stored_room(code, text, limits.hosted_settings), now);
}

void InMemoryServer::answer_ranks() {
  for (const auto& [own, on_ranked] : std::exchange(rank_requests_, {})) {
    Rank rank{.rank = 1, .best = own, .record = true};
    for (const Score& other : scores) rank.rank += other.score > own ? 1 : 0;
    on_ranked(refuses_scores ? std::nullopt : std::optional(Ranks{rank, rank}));
  }
}

void InMemoryServer::save_score(Score score, OnRanked on_ranked) {
  scores.push_back(score);
  read_ranks(std::move(score), std::move(on_ranked));
}

void InMemoryServer::drop_everyone() {
  for (InMemoryClient& each : clients_) each.drop();
  clients_.clear();
}

void InMemoryServer::tick(int times) {
  while (times-- > 0) {
    now = std::max(now, rooms.deadline().value_or(now));
    while (rooms.deadline().value_or(Time::max()) <= now) rooms.wake_due(now);
  }
}

void InMemoryServer::run_for(Clock::duration time, const std::function<void()>& each_tick) {
  const Time end = now + time;
  while (rooms.deadline().value_or(Time::max()) <= end) {
    each_tick();
    tick();
  }
  now = end;
}

void InMemoryServer::tick_until(const std::function<bool()>& done, int max_ticks) {
  for (; !done(); tick()) {
    if (max_ticks-- == 0) throw std::runtime_error("the awaited tick never came");
  }
}

bool InMemoryServer::send_update(ClientId id, const Update& update) {
  if (client(id).throws_on_update) throw std::logic_error("a planted fault");
  for (const std::string_view message : update.messages) send(id, message);
  return true;
}

void InMemoryServer::accept_join(ClientId id, std::string_view welcome) {
  send(id, welcome);
  client(id).session_.on_join_answered(true);
}

void InMemoryServer::refuse_join(ClientId id, const Refusal& refusal) {
  send_error(id, refusal);
  client(id).session_.on_join_answered(false);
}

}  // namespace snake
