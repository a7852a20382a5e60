#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "server/moderation/decision.hpp"
#include "server/moderation/policy.hpp"

namespace snake {

/// Holds every `Decision` that this server knows of, and the `Policy` that follows from them. Any thread may call it.
class Moderation {
 public:
  /// Past this many decisions, `decide` takes no new ones.
  static constexpr std::size_t max_decisions = 20'000;

  /// `listed_words` are those of the default list and the host's file.
  explicit Moderation(std::vector<std::string> listed_words = {});

  /// This never waits for a change that is being made.
  std::shared_ptr<const Policy> policy() const;
  /// All the decisions, including those that are lifted.
  std::vector<Decision> decisions() const;
  /// The decisions of one kind that hold. The newest is first.
  std::vector<Decision> in_force(Decision::Kind kind, Date now) const;
  /// The words of the default list and the host's file, by their folded form.
  const std::multimap<std::string, std::string>& listed_words() const { return listed_words_; }

  /// Dates these decisions of this server's admin, and makes them hold. Throws Refusal if there would be too many.
  void decide(std::vector<Decision> decisions, Date now);
  /// Takes those decisions of the store or of other nodes that are news.
  void merge(const std::vector<Decision>& decisions, Date now);
  /// Ends the bans and the notice whose time is up. Call this regularly.
  void expire(Date now);
  /// `listener` is called with each decision that is made or taken. It must not call this object.
  void on_change(std::function<void(const Decision&)> listener);

  void count_refused_name() { ++refused_names_; }
  std::int64_t refused_names() const { return refused_names_; }

 private:
  // These need `decisions_mutex_`.
  void adopt(const std::vector<Decision>& decisions, Date now);
  void rebuild_listed_filter();
  void rebuild_words();
  void rebuild_names();
  void publish(Date now);

  std::multimap<std::string, std::string> listed_words_;
  std::atomic<std::int64_t> refused_names_ = 0;
  std::atomic<Date> next_expiry_ = Date::max();

  mutable std::mutex decisions_mutex_;
  std::map<std::string, Decision> decisions_;
  std::function<void(const Decision&)> listener_;
  WordFilter listed_filter_{std::vector<std::string>()};  // The listed words that an admin has not allowed.
  std::shared_ptr<const WordFilter> words_;               // Those, and the ones that an admin has added.
  std::shared_ptr<const NameRules> names_;

  mutable std::mutex policy_mutex_;
  std::shared_ptr<const Policy> policy_;
};

}  // namespace snake
