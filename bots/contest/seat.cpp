#include "bots/contest/seat.hpp"

#include <algorithm>
#include <cctype>
#include <fmt/format.h>
#include <random>
#include <utility>

#include "bots/contest/private_server.hpp"

namespace snake::bots {
namespace {

/// A program that has lost its connection has this long to exit or to connect again.
constexpr std::chrono::seconds time_to_reconnect{3};
/// Someone at another machine may have to start their bot again by hand.
constexpr std::chrono::seconds time_to_reconnect_remotely{25};

std::string random_key() {
  std::random_device random;
  return fmt::format("{:08x}{:08x}{:08x}", random(), random(), random());
}

bool is_letter_or_digit(char byte) { return std::isalnum(static_cast<unsigned char>(byte)) != 0; }

std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const char byte : text)
    encoded +=
        is_letter_or_digit(byte) ? std::string(1, byte) : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
  return encoded;
}

}  // namespace

Seat::Seat(const ContestConfig& contest, const Entrant& entrant, EventLoop& loop, RoomHost& host)
    : contest_(&contest),
      entrant_(&entrant),
      loop_(&loop),
      host_(&host),
      key_(random_key()),
      id_(host.reserve_seat(entrant.name, key_)) {
  if (entrant.kind == Entrant::Kind::remote) {
    fmt::print("{} joins at {}\n", entrant.name, personal_link(contest.shared_room));
    std::fflush(stdout);
  }
  std::filesystem::remove(log_file());
}

void Seat::start() {
  has_joined_ = false;
  awaited_until_ = Clock::now() + (entrant_->kind == Entrant::Kind::remote ? contest_->remote_wait : contest_->wait);
  if (entrant_->kind == Entrant::Kind::house) {
    const auto number = static_cast<std::uint64_t>(entrant_ - contest_->entrants.data());
    house_player_.emplace(*loop_, contest_->room, key_, entrant_->level, Random(contest_->seed).next() + number);
  } else if (entrant_->kind != Entrant::Kind::remote) {
    process_.emplace(program());
  }
}

void Seat::check() {
  if (host_->is_connected(id_)) {
    const bool is_remote = entrant_->kind == Entrant::Kind::remote;
    if (!std::exchange(has_joined_, true) && is_remote) fmt::print(stderr, "{} has joined.\n", entrant_->name);
    awaited_until_ = Clock::now() + (is_remote ? time_to_reconnect_remotely : time_to_reconnect);
    // An exit counts only once the server has seen it. Until then, it may be a bot's answer to the last round.
    return;
  }
  if (process_ && process_->exit_status()) return on_crash(process_->exit_status()->description);
  if (is_excused() || Clock::now() < awaited_until_) return;
  fmt::print(stderr, "{} {}, so the contest goes on without it.\n", entrant_->name,
             has_joined_ ? "has lost its connection" : "has not joined in time (see --wait)");
  host_->excuse(id_);
}

void Seat::on_crash(const std::string& how) {
  const bool restarts = ++crashes_ <= contest_->restarts;
  fmt::print(stderr, "{} {}, and is {}started again. See {}\n", entrant_->name, how, restarts ? "" : "not ",
             log_file().string());
  if (restarts) return start();
  process_.reset();
  awaited_until_ = Clock::now();
  host_->excuse(id_);
}

ContestResults::Row Seat::finish() {
  if (process_) {
    if (const auto& status = process_->exit_status(); status && !status->success) ++crashes_;
    process_->stop();
  }
  ContestResults::Row row{{.id = id_}, crashes_};
  const auto standing = std::ranges::find(host_->standings(), id_, &StandingsRow::id);
  if (standing != host_->standings().end()) row = {*standing, crashes_};
  row.name = entrant_->name;  // The server may know the entrant by another.
  return row;
}

std::string Seat::personal_link(const ServerUrl& room) const {
  return fmt::format("{}&key={}&name={}", room.to_string(), key_, percent_encoded(entrant_->name));
}

std::filesystem::path Seat::log_file() const {
  std::string name = entrant_->name;
  std::erase_if(name, [](char byte) { return !is_letter_or_digit(byte); });
  const auto number = 1 + (entrant_ - contest_->entrants.data());
  return contest_->folder / fmt::format("{}{}{}.log", number, name.empty() ? "" : "-", name);
}

Program Seat::program() const {
  const std::string link = personal_link(contest_->room);
  Program program{.command = {"/bin/sh", "-c", entrant_->source + R"( "$1")", "sh", link},
                  .environment = {{"SNAKE_URL", link}, {"SNAKE_NAME", entrant_->name}, {"SNAKE_KEY", key_}},
                  .log = log_file()};
  if (entrant_->kind == Entrant::Kind::battlesnake)
    program.command = {own_program(), "battlesnake", "--snake", entrant_->source, "--url", contest_->room.to_string()};
  return program;
}

}  // namespace snake::bots
