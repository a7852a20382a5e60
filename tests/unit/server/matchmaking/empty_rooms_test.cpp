#include "server/matchmaking/empty_rooms.hpp"

#include <chrono>
#include <gtest/gtest.h>
#include <string>

namespace snake {
namespace {

EmptyRooms::Room empty_at(int second) { return {Time() + std::chrono::seconds(second), std::to_string(second)}; }

void add_new_room(EmptyRooms& rooms, const std::string& owner, int second) {
  rooms.count(owner, 1);
  rooms.add(owner, empty_at(second));
}

TEST(EmptyRooms, TheOwnerWithMostRoomsLosesTheirLongestEmpty) {
  EmptyRooms rooms;
  EXPECT_EQ(rooms.first_to_delete(), nullptr);
  add_new_room(rooms, "ann", 1);
  add_new_room(rooms, "bob", 3);
  add_new_room(rooms, "bob", 2);
  EXPECT_EQ(rooms.longest_empty()->code, "1");
  EXPECT_EQ(rooms.first_to_delete()->code, "2");

  // A room that is in use still counts against its owner.
  rooms.remove("bob", empty_at(2));
  EXPECT_EQ(rooms.first_to_delete()->code, "3");
  rooms.count("bob", -1);
  EXPECT_EQ(rooms.first_to_delete()->code, "1");
}

TEST(EmptyRooms, RoomsWithoutAnOwnerDoNotAddUp) {
  EmptyRooms rooms;
  for (const int second : {1, 2, 3}) add_new_room(rooms, "", second);
  add_new_room(rooms, "ann", 4);
  EXPECT_EQ(rooms.first_to_delete()->code, "1");
  rooms.count("ann", 1);
  EXPECT_EQ(rooms.first_to_delete()->code, "4");
}

}  // namespace
}  // namespace snake
