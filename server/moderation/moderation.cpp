#include "server/moderation/moderation.hpp"

#include <algorithm>
#include <fmt/format.h>

#include "common/protocol/errors.hpp"
#include "common/protocol/names.hpp"

namespace snake {
namespace {

void add_to_policy(const Decision& decision, Policy& policy) {
  using Kind = Decision::Kind;
  if (decision.kind == Kind::score) policy.removed_scores.insert(decision.subject);
  if (decision.kind == Kind::replay) policy.removed_replays.insert(decision.subject);
  if (decision.kind == Kind::notice) policy.notice = decision.text;
  if (decision.kind != Kind::ban || !decision.until) return;
  for (const std::string& banned : {decision.key_hash, decision.network}) {
    if (!banned.empty()) policy.bans[banned] = std::max(policy.bans[banned], *decision.until);
  }
}

}  // namespace

Moderation::Moderation(std::vector<std::string> listed_words) {
  for (std::string& word : listed_words) {
    std::string subject = name_key(word);
    listed_words_.emplace(std::move(subject), std::move(word));
  }
  rebuild_listed_filter();
  rebuild_words();
  rebuild_names();
  publish({});
}

std::shared_ptr<const Policy> Moderation::policy() const {
  const std::scoped_lock lock(policy_mutex_);
  return policy_;
}

std::vector<Decision> Moderation::decisions() const {
  const std::scoped_lock lock(decisions_mutex_);
  std::vector<Decision> all;
  all.reserve(decisions_.size());
  for (const auto& [id, decision] : decisions_) all.push_back(decision);
  return all;
}

std::vector<Decision> Moderation::in_force(Decision::Kind kind, Date now) const {
  std::vector<Decision> found = decisions();
  std::erase_if(found, [&](const Decision& each) { return each.kind != kind || !each.holds(now); });
  std::ranges::sort(found, std::greater(), &Decision::at);
  return found;
}

void Moderation::decide(std::vector<Decision> decisions, Date now) {
  const std::scoped_lock lock(decisions_mutex_);
  std::size_t added = 0;
  for (Decision& decision : decisions) {
    const auto earlier = decisions_.find(decision.id());
    const bool is_new = earlier == decisions_.end();
    decision.date_after(is_new ? std::nullopt : std::optional(earlier->second), now);
    if (is_new) ++added;
  }
  if (added > 0 && decisions_.size() + added > max_decisions) {
    throw Refusal(ErrorCode::not_now,
                  fmt::format("the server keeps {} bans, names, words and removals; one that is lifted, and a removal, "
                              "stop counting after 30 days",
                              max_decisions));
  }
  adopt(decisions, now);
}

void Moderation::merge(const std::vector<Decision>& decisions, Date now) {
  const std::scoped_lock lock(decisions_mutex_);
  adopt(decisions, now);
}

void Moderation::expire(Date now) {
  if (now < next_expiry_.load()) return;
  const std::scoped_lock lock(decisions_mutex_);
  publish(now);
}

void Moderation::on_change(std::function<void(const Decision&)> listener) {
  const std::scoped_lock lock(decisions_mutex_);
  listener_ = std::move(listener);
}

void Moderation::adopt(const std::vector<Decision>& decisions, Date now) {
  using Kind = Decision::Kind;
  std::vector<Kind> changed;
  for (const Decision& decision : decisions) {
    const auto known = decisions_.find(decision.id());
    if (known == decisions_.end() ? decision.is_forgotten(now) : !decision.supersedes(known->second)) continue;
    decisions_.insert_or_assign(decision.id(), decision);
    changed.push_back(decision.kind);
    if (listener_) listener_(decision);
  }
  const auto has_changed = [&](Kind kind) { return std::ranges::find(changed, kind) != changed.end(); };
  const bool words_changed = has_changed(Kind::word) || has_changed(Kind::allowed_word);
  if (has_changed(Kind::allowed_word)) rebuild_listed_filter();
  if (words_changed) rebuild_words();
  if (words_changed || has_changed(Kind::name)) rebuild_names();
  if (!changed.empty()) publish(now);
}

void Moderation::rebuild_listed_filter() {
  std::multimap<std::string, std::string> listed = listed_words_;
  for (const auto& [id, decision] : decisions_) {
    if (decision.kind == Decision::Kind::allowed_word && !decision.lifted) listed.erase(decision.subject);
  }
  std::vector<std::string> words;
  words.reserve(listed.size());
  for (auto& [subject, word] : listed) words.push_back(std::move(word));
  listed_filter_ = WordFilter(words);
}

void Moderation::rebuild_words() {
  std::vector<std::string> added;
  for (const auto& [id, decision] : decisions_) {
    if (decision.kind == Decision::Kind::word && !decision.lifted) added.push_back(decision.text);
  }
  WordFilter all = listed_filter_.with(added);
  words_ = all.empty() ? nullptr : std::make_shared<const WordFilter>(std::move(all));
}

void Moderation::rebuild_names() {
  std::vector<std::string> names;
  for (const auto& [id, decision] : decisions_) {
    if (decision.kind == Decision::Kind::name && !decision.lifted) names.push_back(decision.text);
  }
  names_ = std::make_shared<const NameRules>(words_, names);
}

void Moderation::publish(Date now) {
  std::erase_if(decisions_, [&](const auto& each) { return each.second.is_forgotten(now); });
  Policy policy{.names = names_};
  Date next_expiry = Date::max();
  for (const auto& [id, decision] : decisions_) {
    next_expiry = std::min(next_expiry, decision.forget_at().value_or(Date::max()));
    if (!decision.holds(now)) continue;
    next_expiry = std::min(next_expiry, decision.until.value_or(Date::max()));
    add_to_policy(decision, policy);
  }
  auto next = std::make_shared<const Policy>(std::move(policy));
  next_expiry_ = next_expiry;
  const std::scoped_lock lock(policy_mutex_);
  policy_.swap(next);
}

}  // namespace snake
