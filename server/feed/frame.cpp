#include "server/feed/frame.hpp"

#include <algorithm>

#include "common/protocol/words.hpp"

namespace snake {

Frame::Frame(const Board& board, ProfileOf profile_of)
    : board_(&board),
      profile_of_(std::move(profile_of)),
      snakes_(chunk_count(board.grid())),
      deaths_(chunk_count(board.grid())),
      food_(chunk_count(board.grid())) {}

void Frame::advance(const Changes& changes) {
  file_snakes(changes);
  file_deaths(changes.deaths);
  for (const Cell cell : changes.food) food_[chunk_of(board_->grid(), cell)].reset();
}

Frame::Track Frame::start_track(const Snake& snake) const {
  const Profile& profile = profile_of_(snake.id);
  return {.label = fmt::format(R"({{"id":{},"name":{}{})", snake.id, json_string(profile.name),
                               profile.bot ? R"(,"bot":true)" : ""),
          .moves = snake.moves - snake.body.size()};
}

void Frame::follow(const Snake& snake, Track& track) const {
  const auto gained = static_cast<int>(std::min<std::int64_t>(snake.moves - track.moves, snake.body.size()));
  for (int i = gained - 1; i >= 0; --i) {
    const Visit visit{chunk_of(board_->grid(), snake.body[i]), snake.moves - i};
    const auto known = std::ranges::find(track.visits, visit.chunk, &Visit::chunk);
    if (known == track.visits.end()) {
      track.visits.push_back(visit);
    } else {
      *known = visit;
    }
  }
  std::erase_if(track.visits, [&](Visit visit) { return visit.move <= snake.moves - snake.body.size(); });
  track.moves = snake.moves;
}

void Frame::file_snakes(const Changes& changes) {
  for (const PlayerId id : changes.born) tracks_.erase(id);
  entries_.clear();
  for (const Snake& snake : board_->snakes()) {
    const auto [place, is_new] = tracks_.try_emplace(snake.id);
    Track& track = place->second;
    if (is_new) track = start_track(snake);
    follow(snake, track);
    track.seen_at = changes.tick;
    for (const Visit visit : track.visits) snakes_.add(visit.chunk, static_cast<int>(entries_.size()));
    entries_.push_back({&snake, &track, {}});
  }
  snakes_.sort();
  if (tracks_.size() > 2 * entries_.size()) {
    std::erase_if(tracks_, [&](const auto& track) { return track.second.seen_at != changes.tick; });
  }
}

void Frame::file_deaths(std::span<const Obituary> deaths) {
  for (const Obituary& death : deaths) {
    const std::string killer =
        death.by ? fmt::format(R"(,"by":{},"by_name":{})", *death.by, json_string(death.by_name)) : "";
    deaths_.add(chunk_of(board_->grid(), death.at),
                fmt::format(R"({{"id":{},"name":{},"cause":"{}"{},"at":[{},{}]}},)", death.id, json_string(death.name),
                            word_for(death.cause), killer, death.at.x, death.at.y));
  }
  deaths_.sort();
}

std::string_view Frame::state_text(Entry& entry) {
  if (entry.state.empty()) {
    const Snake& snake = *entry.snake;
    scratch_.clear();
    scratch_.add(entry.track->label);
    scratch_.add_list("body", [&] {
      for (const Cell cell : snake.body.cells()) scratch_.add_cell(cell);
    });
    scratch_.write(FMT_COMPILE(R"(,"dir":"{}","length":{}{}}},)"), word_for(snake.dir), snake.length(),
                   snake.still ? R"(,"still":true)" : "");
    entry.state = scratch_.view();
  }
  return entry.state;
}

std::string_view Frame::food_text(int chunk) {
  std::optional<std::string>& text = food_[chunk];
  if (!text) {
    const Rect rect = chunk_rect(board_->grid(), chunk);
    scratch_.clear();
    for (int y = rect.y; y < rect.y + rect.height; ++y) {
      for (int x = rect.x; x < rect.x + rect.width; ++x) {
        if (board_->has_food({x, y})) scratch_.add_cell({x, y});
      }
    }
    text = scratch_.view();
  }
  return *text;
}

void Frame::write_deaths(Text& out, const View& view) const {
  out.add_list_if_any("deaths", [&] {
    view.each_run([&](int first, int end) {
      const auto text = deaths_.in(first, end);
      out.add({text.data(), text.size()});
    });
  });
}

void Frame::write_state(Text& out, const View& view) {
  picked_.clear();
  view.each_run([&](int first, int end) { std::ranges::copy(snakes_.in(first, end), std::back_inserter(picked_)); });
  std::ranges::sort(picked_);
  picked_.erase(std::ranges::unique(picked_).begin(), picked_.end());

  out.add_list("snakes", [&] {
    for (const int index : picked_) out.add(state_text(entries_[index]));
  });
  out.add_list("food", [&] { view.each_chunk([&](int chunk) { out.add(food_text(chunk)); }); });
  write_deaths(out, view);
}

}  // namespace snake
