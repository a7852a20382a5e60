// Rounds that follow each other up to a winner, and the points for placing.
#include <gmock/gmock.h>

#include "common/game/spawn.hpp"
#include "server/match/rounds/round_tally.hpp"
#include "tests/support/game/duel_room.hpp"

namespace snake {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

/// Bo steers well until `done` holds, and Ada goes straight into the wall.
void let_bo_win_until(DuelRoom& duel, const std::function<bool()>& done) {
  duel.server.tick_until([&] { return duel.ada.go_straight(), duel.bo.play(), done(); });
}

void play_to_podium(DuelRoom& duel) {
  duel.start(duel.ada);
  let_bo_win_until(duel, [&] { return duel.bo.last("round").contains("last"); });
}

TEST(Matches, PlayByThemselvesUntilSomeoneHasTheWins) {
  DuelRoom duel;
  duel.ada.configure({{"wins", 2}});
  play_to_podium(duel);
  duel.server.run_for(20s);
  std::vector<std::string> phases;
  for (const json& round : duel.bo.all("round")) phases.push_back(round.at("phase"));
  phases.erase(phases.begin(), std::ranges::find(phases, "countdown"));
  EXPECT_THAT(phases, ElementsAre("countdown", "playing", "result", "countdown", "playing", "result", "lobby"));
  EXPECT_EQ(duel.bo.last("round")["last_winner"]["name"], "Bo");
  EXPECT_EQ(duel.bo.standing(duel.bo.id())["points"], 2);
  duel.ada.send_type("start");
  EXPECT_EQ(duel.ada.error(), "not_now");
}

TEST(Matches, PauseAfterTheRoundOrAtOnceBetweenRounds) {
  for (const std::string phase : {"playing", "result", "countdown"}) {
    DuelRoom duel;
    duel.ada.configure({{"rounds", 3}});
    duel.let_win(duel.bo, "result");
    let_bo_win_until(duel, [&] { return duel.bo.phase() == phase; });
    duel.bo.send_type("pause");
    EXPECT_EQ(duel.bo.error(), "not_host");
    duel.ada.send_type("pause");
    let_bo_win_until(duel, [&] { return duel.bo.phase() == "lobby"; });
    duel.server.run_for(10s);
    EXPECT_EQ(duel.bo.last("round")["number"], phase == "playing" ? 2 : 1) << phase;
    play_to_podium(duel);
    EXPECT_EQ(duel.bo.standing(duel.bo.id())["rounds"], 3) << phase;
  }
}

TEST(Matches, KeepTheirResultsThroughARestartUntilTheRematch) {
  DuelRoom duel;
  duel.ada.configure({{"wins", 1}});
  duel.ada.send_type("rematch");
  EXPECT_EQ(duel.ada.error(), "not_now");
  play_to_podium(duel);

  InMemoryServer server;
  server.restore_room(duel.server, duel.room);
  EXPECT_EQ(server.join_as(duel.room, "Cy").error(), "room_finished");
  InMemoryClient& ada = server.join_as(duel.room, "Ada");
  InMemoryClient& cy = server.join_as(duel.room, "Cy", {{"await_rematch", true}});
  EXPECT_EQ(cy.last("round")["last"], true);
  EXPECT_EQ(cy.standing(duel.bo.id())["wins"], 1);

  ada.send_type("rematch");
  server.tick();
  EXPECT_THAT(ada.all("error"), IsEmpty());
  const json round = cy.last("round");
  EXPECT_EQ(json::array({round["phase"], round["match"], round["number"]}), json::array({"countdown", 2, 1}));
  EXPECT_TRUE(cy.standing(duel.bo.id()).is_null());
  EXPECT_TRUE(server.join_as(duel.room, "Di").error().is_null());
}

TEST(Matches, ThatAreOverLetInOnlyTheRightHostToken) {
  DuelRoom duel;
  duel.ada.configure({{"wins", 1}});
  play_to_podium(duel);
  EXPECT_EQ(duel.server.join_as(duel.room, "Cy", {{"host", "a guess"}}).error(), "room_finished");
  EXPECT_TRUE(duel.server.join_as(duel.room, "Cy", duel.room).error().is_null());
}

TEST(Matches, KeepTheLastFinishedTableWithItsTeamsAlsoInTheStore) {
  for (const std::string next : {"rematch", "configure"}) {
    DuelRoom duel;
    duel.ada.configure({{"wins", 1}, {"teams", 2}});
    play_to_podium(duel);
    duel.bo.send({{"type", "team"}, {"team", 1}});
    duel.ada.send({{"type", "team"}, {"team", 2}});
    InMemoryServer second;
    second.restore_room(duel.server, duel.room);
    InMemoryClient& ada = second.join_as(duel.room, "Ada");
    EXPECT_EQ(second.join_as(duel.room, "Bo").standing(duel.bo.id())["team"], 2);

    ada.send_type(next);
    ada.configure({{"wins", 3}});
    InMemoryServer third;
    third.restore_room(second, duel.room);
    const RoomStatus status = third.matchmaker.describe_room(duel.room["room"], {}, third.now).status;
    const FinishedMatch last = status.record->standings.last_match.value();
    EXPECT_EQ(status.record->standings.earlier_rounds, 1) << "the maps rotate on from there";
    EXPECT_THAT(status.standings, IsEmpty());
    EXPECT_EQ(last.number, status.games.at(0).match);
    EXPECT_EQ(last.rows.at(0).profile, (Profile{.name = "Bo", .team = 2}));
    EXPECT_EQ(last.teams.at(0).team, 2);
  }
}

/// The snakes have the ids 1, 2 and so on, and these teams. Each list of `exits` goes out together.
std::vector<int> points_after(const std::vector<Team>& teams, const std::vector<std::vector<PlayerId>>& exits) {
  Board board({20, 20});
  for (PlayerId id = 1; id <= std::ssize(teams); ++id)
    board.add_snake(make_snake(board.grid(), {{5, id}}, id, 2)).team = teams[id - 1];
  RoundTally tally(board);
  for (const std::vector<PlayerId>& ids : exits) {
    for (const PlayerId id : ids) board.remove_snake(id);
    tally.after_steps(board, {});
  }
  std::vector<int> points;
  for (const RoundScore& score : tally.finish(board)) points.push_back(score.points);
  return points;
}

TEST(Points, CountTheRivalsWhoWereOutFirst) {
  EXPECT_THAT(points_after({0, 0, 0, 0}, {{3}, {1}, {4}}), ElementsAre(1, 3, 0, 2));
  EXPECT_THAT(points_after({0, 0, 0, 0}, {{3}, {1, 4}}), ElementsAre(1, 3, 0, 1));
  EXPECT_THAT(points_after({1, 1, 2, 2}, {{1}, {2}}), ElementsAre(0, 0, 2, 2));
  EXPECT_THAT(points_after({1, 1, 2, 2}, {{3}, {1}, {4}}), ElementsAre(1, 2, 0, 1));
}

}  // namespace
}  // namespace snake
