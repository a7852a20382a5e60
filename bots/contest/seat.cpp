#include "bots/contest/seat.hpp"

#include <algorithm>
#include <cctype>
#include <fmt/format.h>
#include <system_error>
#include <utility>

#include "bots/contest/last_words.hpp"
#include "bots/contest/private_server.hpp"
#include "bots/net/random_id.hpp"

namespace snake::bots {
namespace {

/// A program that has lost its connection has this long to exit or to connect again.
constexpr std::chrono::seconds time_to_reconnect{3};
/// Someone at another machine may have to start their bot again by hand.
constexpr std::chrono::seconds time_to_reconnect_remotely{25};

/// Whatever made a program exit, such as a port that is still in use, gets this long to pass.
constexpr std::chrono::milliseconds restart_pause{500};

/// A shell exits with these if it cannot execute a command, or cannot find it.
constexpr int status_not_executable = 126;
constexpr int status_not_found = 127;

std::string with_cause(const std::string& event, const std::string& cause) {
  return cause.empty() ? event + "." : event + ": " + cause;
}

bool is_letter_or_digit(char byte) { return std::isalnum(static_cast<unsigned char>(byte)) != 0; }

}  // namespace

Seat::Seat(const ContestConfig& contest, const Entrant& entrant, EventLoop& loop, RoomHost& host)
    : contest_(&contest),
      entrant_(&entrant),
      loop_(&loop),
      host_(&host),
      key_(random_id()),
      id_(host.reserve_seat(entrant.name, key_)) {
  if (entrant.kind == Entrant::Kind::remote) {
    fmt::print("{} joins at {}\n", entrant.name, personal_link(contest.shared_room, {key_, entrant.name}));
    std::fflush(stdout);
  }
}

void Seat::start() {
  has_joined_ = false;
  awaited_until_ = Clock::now() + (entrant_->kind == Entrant::Kind::remote ? contest_->remote_wait : contest_->wait);
  if (entrant_->kind == Entrant::Kind::house) {
    const auto number = static_cast<std::uint64_t>(entrant_ - contest_->entrants.data());
    house_player_.emplace(*loop_, contest_->room, key_, entrant_->level, Random(contest_->seed).next() + number);
  } else if (entrant_->kind != Entrant::Kind::remote) {
    launch();
  }
}

void Seat::launch() {
  launch_at_.reset();
  std::error_code no_log;
  const std::uintmax_t size = std::filesystem::file_size(log_file(), no_log);
  earlier_log_bytes_ = no_log ? 0 : size;
  process_.emplace(program());
}

void Seat::check() {
  if (launch_at_ && Clock::now() >= *launch_at_) launch();
  if (host_->is_connected(id_)) {
    const bool is_remote = entrant_->kind == Entrant::Kind::remote;
    if (!std::exchange(has_joined_, true) && is_remote) fmt::print(stderr, "{} has joined.\n", entrant_->name);
    awaited_until_ = Clock::now() + (is_remote ? time_to_reconnect_remotely : time_to_reconnect);
    // An exit counts only once the server has seen it. Until then, it may be a bot's answer to the last round.
    return;
  }
  if (process_) {
    if (const std::optional<ExitStatus> status = process_->exit_status()) on_exit(*status);
  }
  if (!host_->is_excused(id_) && Clock::now() >= awaited_until_) give_up_waiting();
}

void Seat::give_up_waiting() {
  const std::string event =
      fmt::format("{} {}, so the contest goes on without it", entrant_->name,
                  has_joined_ ? "has lost its connection" : "has not joined in time (see --wait)");
  fmt::print(stderr, "{}\n", with_cause(event, host_->has_ever_joined(id_) ? "" : last_words_));
  host_->excuse(id_);
}

void Seat::on_exit(const ExitStatus& status) {
  process_.reset();
  std::string words = read_last_words(log_file(), earlier_log_bytes_);
  if (constexpr std::string_view bridge = "snake-bots: "; words.starts_with(bridge)) words.erase(0, bridge.size());
  const bool is_news = std::exchange(last_words_, words).empty();
  if (host_->has_ever_joined(id_)) return on_crash(status.description);

  if (entrant_->kind == Entrant::Kind::battlesnake) {
    // Its web server may still be starting, which is no crash.
    if (is_news) fmt::print(stderr, "{}\n", with_cause("Waiting for " + entrant_->name, words));
    launch_at_ = Clock::now() + restart_pause;
  } else if (host_->rounds().empty() && (status.code == status_not_found || status.code == status_not_executable)) {
    throw UnknownCommand(
        with_cause("the command of " + entrant_->name + " cannot be run", words) +
        "\nAn entrant is a command such as 'python3 bot.py', a Battlesnake's URL, easy, normal, hard or remote.");
  } else {
    on_crash(status.description);
  }
}

void Seat::on_crash(const std::string& how) {
  const bool restarts = ++crashes_ <= contest_->restarts;
  fmt::print(stderr, "{} {}, and is {}started again. See {}\n", entrant_->name, how, restarts ? "" : "not ",
             log_file().string());
  if (!last_words_.empty()) fmt::print(stderr, "  {}\n", last_words_);
  if (restarts) {
    has_joined_ = false;
    launch_at_ = Clock::now() + restart_pause;
    awaited_until_ = *launch_at_ + contest_->wait;
    return;
  }
  if (!host_->has_ever_joined(id_))
    fmt::print(stderr, "{} never joined, so the contest goes on without it.\n", entrant_->name);
  awaited_until_ = Clock::now();
  host_->excuse(id_);
}

ContestResults::Row Seat::finish() {
  if (process_) {
    // A program may also fail because the contest was cut short, or because its Battlesnake is still not there.
    const bool counts = host_->is_finished() && host_->has_ever_joined(id_);
    if (const auto& status = process_->exit_status(); counts && status && !status->success) ++crashes_;
    process_->stop();
  }
  ContestResults::Row row{{.id = id_}, crashes_};
  const auto standing = std::ranges::find(host_->standings(), id_, &StandingsRow::id);
  if (standing != host_->standings().end()) row = {*standing, crashes_};
  row.name = entrant_->name;  // The server may know the entrant by another.
  if (!host_->has_ever_joined(id_)) row.absence = with_cause(row.name + " never joined", last_words_);
  return row;
}

std::filesystem::path Seat::log_file() const {
  std::string name = entrant_->name;
  std::erase_if(name, [](char byte) { return !is_letter_or_digit(byte); });
  const auto number = 1 + (entrant_ - contest_->entrants.data());
  return contest_->log_folder / fmt::format("{}{}{}.log", number, name.empty() ? "" : "-", name);
}

Program Seat::program() const {
  const std::string link = personal_link(contest_->room, {key_, entrant_->name});
  Program program{.command = {"/bin/sh", "-c", entrant_->source + R"( "$1")", "sh", link},
                  .environment = {{"SNAKE_URL", link}, {"SNAKE_NAME", entrant_->name}, {"SNAKE_KEY", key_}},
                  .log = log_file()};
  if (entrant_->kind == Entrant::Kind::battlesnake)
    program.command = {own_program(), "battlesnake", "--snake", entrant_->source, "--url", contest_->room.to_string()};
  return program;
}

}  // namespace snake::bots
