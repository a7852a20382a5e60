#pragma once

#include <algorithm>
#include <boost/container/static_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <utility>

namespace snake {

/// A hash table whose first few entries lie in the object itself. Most rooms are small, and theirs then take no memory
/// of their own, and cost no cache miss to read. The entries are in no fixed order.
template <class Key, class Value>
class SmallMap {
 public:
  bool empty() const { return first_.empty() && rest_.empty(); }

  /// Returns null if the key is not there. The pointer is valid until the map changes.
  const Value* find(Key key) const {
    if (const auto found = std::ranges::find(first_, key, &Entry::first); found != first_.end()) return &found->second;
    if (rest_.empty()) return nullptr;
    const auto found = rest_.find(key);
    return found == rest_.end() ? nullptr : &found->second;
  }

  /// Throws std::out_of_range if the key is not there.
  const Value& at(Key key) const {
    const Value* value = find(key);
    return value != nullptr ? *value : rest_.at(key);
  }

  /// Adds the key, or replaces its value.
  void set(Key key, Value value) {
    erase(key);
    if (first_.size() < first_.capacity()) {
      first_.emplace_back(key, std::move(value));
    } else {
      rest_.emplace(key, std::move(value));
    }
  }

  void erase(Key key) {
    if (const auto found = std::ranges::find(first_, key, &Entry::first); found != first_.end()) {
      first_.erase(found);
    } else {
      rest_.erase(key);
    }
  }

  template <class Visit>
  void each_value(Visit visit) const {
    for (const auto& [key, value] : first_) visit(value);
    for (const auto& [key, value] : rest_) visit(value);
  }

 private:
  using Entry = std::pair<Key, Value>;

  boost::container::static_vector<Entry, 6> first_;
  boost::unordered_flat_map<Key, Value> rest_;
};

}  // namespace snake
