#include "server/store/store.hpp"

#include <future>
#include <gmock/gmock.h>

#include "common/game/random.hpp"
#include "server/store/database.hpp"
#include "tests/support/scratch_directory.hpp"
#include "tests/support/wait.hpp"

namespace snake {
namespace {

/// Text that does not compress.
Replay noise(const std::string& id, std::size_t bytes) {
  Random random(1);
  Replay replay{.id = id, .lines = std::string(bytes, ' ')};
  for (char& each : replay.lines) each = static_cast<char>(random.below(256));
  return replay;
}

class StoreTest : public testing::Test {
 public:
  void wait_until(const std::function<bool(const StoreHealth&)>& done) const {
    test::wait_until("the store", [&] { return done(store.health()); });
  }
  std::size_t names() { return other.leaderboards.top({"classic", Period::all}, date_now()).size(); }

  test::ScratchDirectory directory;
  Limits limits{.store_bytes = 1 << 20,
                .waiting_scores = 3,
                .waiting_replay_bytes = 3 << 20,
                .store_close_timeout = std::chrono::milliseconds(50)};
  Store store{directory.path(), limits};
  Database other{directory.path(), IfMissing::refuse,
                 limits};  // This stands for another process that has the store open.
};

TEST_F(StoreTest, AScoreIsOnDiskWhenItsRankIsTold) {
  std::promise<std::size_t> seen;
  store.add({"classic", "Ada", 9}, [&](const std::optional<Ranks>& /*ranks*/) { seen.set_value(names()); });
  EXPECT_EQ(seen.get_future().get(), 1);
}

TEST_F(StoreTest, ClosingWritesWhatWaits) {
  for (const char* name : {"Ada", "Bo", "Cy"}) store.add({"classic", name, 9}, nullptr);
  store.add(noise("a", 100));
  EXPECT_EQ(store.close(), 0);
  EXPECT_EQ(names(), 3);
  EXPECT_TRUE(other.replays.find("a"));
}

TEST_F(StoreTest, ReplaysThatArriveDuringAWriteWaitForTheNextBatch) {
  // A room's source is called once in each batch.
  std::atomic<int> batches = 0;
  const Store::RoomSource count_batch = [&] {
    ++batches;
    return std::nullopt;
  };
  const Time start = Clock::now();
  for (int i = 0; i < 3000; ++i) {
    store.save_room("ROOM", count_batch);
    store.add(noise(std::to_string(i), 100));
    std::this_thread::sleep_for(std::chrono::microseconds(100));
  }
  EXPECT_EQ(store.close(), 0);
  // One batch comes at the start, and closing takes two if it finds the store writing.
  EXPECT_LE(batches, 3 + (Clock::now() - start) / std::chrono::milliseconds(250));
}

TEST_F(StoreTest, AtShutdownItTakesMoreThanItsBounds) {
  store.lift_queue_limits();
  store.add({.id = "huge", .lines = std::string(3 << 20, ' ')});
  EXPECT_EQ(store.close(), 0);
  EXPECT_TRUE(other.replays.find("huge"));
}

TEST_F(StoreTest, TheQueueCountsAllTheMemoryThatAReplayHolds) {
  Replay replay = noise("roomy", 100);
  replay.lines.reserve(limits.waiting_replay_bytes);
  store.add(std::move(replay));
  EXPECT_EQ(store.health().dropped, 1);
}

TEST_F(StoreTest, WhileLockedItHoldsWhatFitsAndStillReads) {
  other.connection.exec("BEGIN IMMEDIATE");
  for (const char* name : {"Ada", "Bo", "Cy", "Di"}) store.add({"classic", name, 9}, nullptr);
  store.add(noise("small", 100));
  store.add(noise("huge", 3 << 20));
  wait_until([](const auto& health) { return health.failing; });
  EXPECT_EQ(store.health().dropped, 2);
  EXPECT_TRUE(store.find_unsaved("small"));
  std::promise<bool> read;
  store.read({[&](Database& database) { read.set_value(database.leaderboards.all_top(date_now()).empty()); },
              [&] { read.set_value(false); }});
  EXPECT_TRUE(read.get_future().get());

  other.connection.exec("COMMIT");
  wait_until([](const auto& health) { return !health.failing && health.waiting == 0; });
  EXPECT_EQ(names(), 3);
  EXPECT_TRUE(other.replays.find("small"));
}

TEST_F(StoreTest, ARoomThatCannotBeWrittenWaitsAndOnlyItsLastStateIsKept) {
  const auto save = [&](const std::string& code, const std::string& text) {
    store.save_room(code, [room = StoredRoom{code, text}] { return room; });
  };
  other.connection.exec("BEGIN IMMEDIATE");
  save("KEPT", "old");
  save("ENDED", "old");
  wait_until([](const auto& health) { return health.failing; });
  save("KEPT", "new");
  store.save_room("ENDED", [] { return std::nullopt; });
  other.connection.exec("COMMIT");
  wait_until([](const auto& health) { return health.waiting == 0; });
  EXPECT_THAT(other.rooms.all(), testing::ElementsAre(testing::FieldsAre("KEPT", "new", std::nullopt)));
}

TEST_F(StoreTest, ClosingWhileLockedSaysWhatIsLost) {
  other.connection.exec("BEGIN IMMEDIATE");
  store.add({"classic", "Ada", 9}, nullptr);
  EXPECT_EQ(store.close(), 1);
}

TEST_F(StoreTest, TheCapRemovesTheOldestReplaysButNoneOnABoard) {
  store.add({"classic", "Ada", 9, "0"}, nullptr);
  for (int i = 0; i < 8; ++i) store.add(noise(std::to_string(i), 300'000));
  EXPECT_EQ(store.close(), 0);

  std::string kept;
  for (int i = 0; i < 8; ++i) kept += other.replays.find(std::to_string(i)) ? std::to_string(i) : "";
  EXPECT_EQ(kept, "067");
  EXPECT_EQ(names(), 1);
  other.connection.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  EXPECT_LE(std::filesystem::file_size(directory.path() + "/snake.db"), limits.store_bytes);
}

TEST_F(StoreTest, AReadThatThrowsIsAnsweredAndCounted) {
  std::promise<void> failed;
  store.read(
      {[](Database& /*database*/) { throw std::runtime_error("a planted fault"); }, [&] { failed.set_value(); }});
  failed.get_future().get();
  wait_until([](const auto& health) { return health.errors == 1; });
}

}  // namespace
}  // namespace snake
