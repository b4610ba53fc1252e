#pragma once

#include "jobjson.h"

namespace carillon {

using BackfillId = Id<struct BackfillTag>;

struct BackfillRequest
{
    static constexpr qint64 mostFires = 100'000;
    static constexpr int mostAtOnce = 50;

    Instant from;
    Instant to; ///< Just past the last due time.
    int concurrency = 1;
    bool withChildren = false;

    bool operator==(const BackfillRequest &) const = default;
};
template<>
inline constexpr auto jsonFields<BackfillRequest> =
    std::tuple{requiredField("from", &BackfillRequest::from), requiredField("to", &BackfillRequest::to),
               field("concurrency", &BackfillRequest::concurrency),
               field("withChildren", &BackfillRequest::withChildren)};

struct PlannedFire
{
    Instant due;
    QString param; ///< Shortened

    bool operator==(const PlannedFire &) const = default;
};
template<>
inline constexpr auto jsonFields<PlannedFire> =
    std::tuple{field("due", &PlannedFire::due), field("param", &PlannedFire::param)};

struct BackfillPreview
{
    static constexpr size_t mostListed = 100;

    qint64 count = 0;
    Instant last;
    std::vector<PlannedFire> fires; ///< The first ones.
};
template<>
inline constexpr auto jsonFields<BackfillPreview> =
    std::tuple{field("count", &BackfillPreview::count), field("last", &BackfillPreview::last),
               field("fires", &BackfillPreview::fires)};

enum class BackfillState { Running, Cancelling, Cancelled, Done };
template<>
inline constexpr auto enumNames<BackfillState> =
    std::to_array<const char *>({"running", "cancelling", "cancelled", "done"});

struct Backfill
{
    BackfillId id;
    JobId jobId;
    QString job; ///< "group/name"
    GroupId groupId;
    BackfillRequest request;
    QString user;
    Instant startedAt;
    BackfillState state = BackfillState::Running;
    std::optional<Instant> next; ///< The first due time that has no fire yet.
    qint64 count = 0;
    qint64 succeeded = 0;
    qint64 failed = 0; ///< Or ended in any other way.

    bool isActive() const { return state == BackfillState::Running || state == BackfillState::Cancelling; }
    bool operator==(const Backfill &) const = default;
};
template<>
inline constexpr auto jsonFields<Backfill> = std::tuple{
    requiredField("id", &Backfill::id),
    field("jobId", &Backfill::jobId),
    field("job", &Backfill::job),
    field("groupId", &Backfill::groupId),
    embeddedFields(&Backfill::request),
    field("user", &Backfill::user),
    field("startedAt", &Backfill::startedAt),
    field("state", &Backfill::state),
    sparseField("next", &Backfill::next),
    field("count", &Backfill::count),
    field("succeeded", &Backfill::succeeded),
    field("failed", &Backfill::failed),
};

} // namespace carillon
