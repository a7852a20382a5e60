#include "server/api/replay_routes.hpp"

#include <unordered_set>

#include "server/api/responses.hpp"
#include "server/matchmaking/room_codes.hpp"
#include "server/store/database.hpp"
#include "server/store/gzip.hpp"

namespace snake {
namespace {

struct ReplayRequest {
  std::string id;
  ClientAddress address;
  bool accepts_gzip = false;
  std::shared_ptr<const Replay> unsaved;  ///< The replay, if it is still waiting to be written.
};

/// Remembers the replays in which no name needs masking, so that they are sent as they are stored, without being
/// unpacked again. Only the store's thread may use it.
class CleanReplays {
 public:
  bool contains(const std::string& id, const std::shared_ptr<const NameRules>& rules) {
    if (std::exchange(rules_, rules) != rules || ids_.size() >= max_ids) ids_.clear();
    return ids_.contains(id);
  }

  void add(const std::string& id) { ids_.insert(id); }

 private:
  static constexpr std::size_t max_ids = 10'000;

  std::shared_ptr<const NameRules> rules_;
  std::unordered_set<std::string> ids_;
};

/// Makes a response without its body. No cache may keep it, because a name in it may be blocked later. The memory is
/// claimed first, so that a body that would not fit is never made.
HttpResponse begin_replay_response(Quota& outgoing_kib, const ClientAddress& address, std::size_t bytes) {
  HttpResponse response = make_response(200, "application/jsonl; charset=utf-8", "");
  response.claim = outgoing_kib.claim(address, static_cast<int>(bytes >> 10));
  if (!response.claim) throw store_busy();
  response.headers["Vary"] = "Accept-Encoding";
  return response;
}

Refusal no_such_replay() {
  return {
      ErrorCode::no_such_replay,
      "no replay has that id: its game is not over yet, it has made way for newer ones, or an admin has deleted it"};
}

/// Names are masked as a replay is sent and not in the store, so that unblocking a name brings it back.
HttpResponse replay_response(const ReplayRequest& request, Database& database, const Policy& policy,
                             Quota& outgoing_kib, CleanReplays& clean) {
  if (policy.removed_replays.contains(request.id)) throw no_such_replay();
  if (request.unsaved) {
    HttpResponse response = begin_replay_response(outgoing_kib, request.address, request.unsaved->size());
    response.body = request.unsaved->file();
    policy.names->mask(response.body);
    return response;
  }
  auto saved = database.replays.find(request.id);
  if (!saved) throw no_such_replay();
  HttpResponse response =
      begin_replay_response(outgoing_kib, request.address, request.accepts_gzip ? saved->gzip.size() : saved->bytes);
  const bool is_known_clean = clean.contains(request.id, policy.names);
  std::string text = is_known_clean && request.accepts_gzip ? "" : gunzip(saved->gzip, saved->bytes);
  const bool is_masked = !is_known_clean && policy.names->mask(text);
  if (!is_masked) clean.add(request.id);
  // Packing a long replay again would hold up the store's thread.
  constexpr std::size_t quick_to_pack = std::size_t{1} << 20;
  if (request.accepts_gzip && (!is_masked || text.size() <= quick_to_pack)) {
    response.body = is_masked ? gzip(text) : std::move(saved->gzip);
    response.headers["Content-Encoding"] = "gzip";
    return response;
  }
  if (request.accepts_gzip) response = begin_replay_response(outgoing_kib, request.address, text.size());
  response.body = std::move(text);
  return response;
}

}  // namespace

Routes replay_routes(StoreReader reader, const Store& store, const Moderation& moderation, Quota& outgoing_kib) {
  const auto clean = std::make_shared<CleanReplays>();
  const auto send_replay = [reader, clean, &store, &moderation,
                            &outgoing_kib](const RequestContext& context) -> HttpAnswer {
    const std::string id = clean_replay_id(context.wildcard);
    const ReplayRequest request{id, context.address, context.request.accepts_gzip(), store.find_unsaved(id)};
    return reader.read(context.address, [request, clean, &moderation, &outgoing_kib](Database& database) {
      return replay_response(request, database, *moderation.policy(), outgoing_kib, *clean);
    });
  };
  return {{"GET", "/api/replays/*", send_replay}};
}

}  // namespace snake
