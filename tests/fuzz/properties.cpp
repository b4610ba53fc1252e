#include "properties.h"

#include "apiformat.h"
#include "envelope.h"
#include "hessianreader.h"
#include "hessianrpc.h"
#include "httpjob.h"
#include "httpparser.h"
#include "httpserver.h"
#include "jobrules.h"
#include "registration.h"
#include "secretmask.h"
#include "serverevents.h"
#include "trigger.h"
#include "yamlfile.h"

#include <QRegularExpression>

namespace carillon {

namespace {

Verdict refusal(const Error &error)
{
    return {false, error.detail.isEmpty() ? "a refusal says nothing" : nullptr};
}

Verdict cronFiresInOrder(const QByteArray &input)
{
    // Zones with changes at midnight, of half an hour, and of a whole day.
    static const QStringList zones{"UTC", "Europe/Berlin", "America/Santiago", "Australia/Lord_Howe", "Pacific/Apia"};
    const size_t choice = qHash(input, 0);
    const Result<CronSchedule> schedule =
        CronSchedule::parse(QString::fromUtf8(input), *TimeZone::named(zones[qsizetype(choice % 5)]));
    if (!schedule)
        return refusal(schedule.error());

    std::vector<Instant> fires;
    Instant after = fromEpochMs(1'300'000'000'000) + Duration(choice >> 8) % (20 * 365 * 24h);
    for (std::optional<Instant> due; fires.size() < 20 && (due = schedule->nextAfter(after)); after = *due) {
        if (*due <= after || toEpochMs(*due) % 1000 != 0)
            return {true, "a fire is not a later whole second"};
        if (schedule->nextAfter(after + (*due - after) / 2) != due || schedule->nextAfter(*due - 1ms) != due)
            return {true, "the next fire depends on when one asks"};
        fires.push_back(*due);
    }
    if (!fires.empty()
        && schedule->rangeFrom(fires.front(), fires.back()) != DueRange{fires.front(), fires.back(), std::ssize(fires)})
        return {true, "a range differs from its fires"};
    return {true};
}

Verdict jobFileSurvivesStorage(const QByteArray &input)
{
    static const QRegularExpression fileAndLine(R"(\Af:\d+\z)");
    const Result<YamlFile> file = YamlFile::parse("f", input);
    Result<JobSet> set = file ? fromJson<JobSet>(file->root(), UnknownKeys::Refuse) : file.error();
    if (const Result<> valid = set ? checkAndTidy(*set) : set.error(); !valid) {
        const Error located = file ? file->locate(valid.error()) : valid.error();
        return located.subject.contains(fileAndLine) ? refusal(located) : Verdict{false, "an error has no line"};
    }
    Result<JobSet> again = fromJson<JobSet>(toJson(*set), UnknownKeys::Refuse);
    if (!again || !checkAndTidy(*again))
        return {true, "what was accepted cannot be read back"};
    const bool isSame = std::ranges::equal(set->jobs, again->jobs, {}, &JobDraft::spec, &JobDraft::spec);
    return {true, isSame && set->groups == again->groups ? nullptr : "a job changes on its way to the admin"};
}

/// What was read can be written and read again, and stays the same from then on.
template<class T>
bool isStable(const T &message)
{
    const Result<T> again = fromWire<T>(toJson(message));
    return again && toJson(*again) == toJson(message);
}

template<class T>
void checkWireMessage(const QByteArray &input, Verdict &verdict)
{
    const Result<T> message = fromWire<T>(input);
    verdict.wasAccepted |= bool(message);
    if (message && !isStable(*message))
        verdict.violation = "a message changes when it is passed on";
}

Verdict wireMessagesAreStable(const QByteArray &input)
{
    Verdict verdict;
    checkWireMessage<Trigger>(input, verdict);
    checkWireMessage<Registration>(input, verdict);
    checkWireMessage<LogBytesRequest>(input, verdict);
    checkWireMessage<std::vector<RunStatus>>(input, verdict);
    if (const Result<CallbackBatch> batch = parseCallback(input)) {
        verdict.wasAccepted = true;
        for (const RunResult &result : batch->results) {
            if (isOpen(result.state) || result.message.size() > longestRunMessage)
                verdict.violation = "a result is open or too long";
        }
    }
    if (const Result<Envelope> reply = Envelope::of(HttpResponse::json(input));
        reply && !Envelope::of(reply->toResponse()))
        verdict.violation = "a reply cannot be read back";
    std::ignore = HttpJob::parse(QString::fromUtf8(input));
    return verdict;
}

Verdict hessianBecomesJson(const QByteArray &input)
{
    std::ignore = Envelope::of(fromHessianResponse(input));
    const Result<HessianCall> call = fromHessianRequest(input);
    return {bool(readHessian(input)), call && !parseWireJson(call->json) ? "a call does not become JSON" : nullptr};
}

QByteArrayList bodiesIn(const QByteArray &stream, qsizetype pieceSize)
{
    QByteArrayList bodies;
    HttpParser parser(HttpParser::Kind::Requests);
    for (qsizetype start = 0; start < stream.size(); start += pieceSize) {
        parser.append(stream.mid(start, pieceSize));
        for (bool hasMoved = true; hasMoved;) {
            const bool hadHead = parser.message().hasHead;
            if (!parser.parse())
                return bodies;
            hasMoved = parser.message().isComplete || parser.message().hasHead != hadHead;
            if (parser.message().isComplete) {
                bodies.append(parser.message().target + ' ' + parser.message().body);
                parser.startNextMessage();
            }
        }
    }
    return bodies;
}

std::pair<std::vector<ServerEvent>, std::string> eventsAndMaskedTextOf(const QByteArray &stream, qsizetype pieceSize)
{
    ServerEventReader reader;
    SecretMask mask({"abab", "bab\n", "secret", stream.right(5).replace('*', '+').toStdString()});
    std::vector<ServerEvent> events;
    std::string masked;
    for (qsizetype start = 0; start < stream.size(); start += pieceSize) {
        events.append_range(reader.read(stream.mid(start, pieceSize)));
        masked += mask.pass(stream.mid(start, pieceSize).toStdString());
    }
    return {events, masked + mask.finish()};
}

const char *violationInShortTexts(const QByteArray &input)
{
    const QString text = QString::fromUtf8(input);
    std::ignore = ListenAddress::parse(text);
    std::ignore = fromQuery<RunQuery>(input);
    if (const Result<Duration> duration = parseDuration(text);
        duration && *parseDuration(formatDuration(*duration)) != *duration)
        return "a duration changes when it is written";
    if (const Result<IdSet> ids = IdSet::parse(text); ids && *IdSet::parse(ids->text()) != *ids)
        return "ids change when they are written";
    if (const Result<Instant> time = TimeZone().parseTime(text); time && !parseInstant(formatInstant(*time)))
        return "a time cannot be read back";
    const QString cut = shortened(text, 1 + input.size() / 3);
    return cut.size() > 1 + input.size() / 3 || !cut.isValidUtf16() ? "a text is cut wrongly" : nullptr;
}

Verdict streamsDoNotDependOnHowTheyAreCut(const QByteArray &input)
{
    const qsizetype whole = input.size() + 1;
    const qsizetype piece = 1 + input.size() % 7;
    const QByteArrayList bodies = bodiesIn(input, whole);
    const auto read = eventsAndMaskedTextOf(input, whole);
    Verdict verdict{!bodies.isEmpty() || !read.first.empty(), violationInShortTexts(input)};
    if (input.size() < HttpParser::largestHead && bodiesIn(input, piece) != bodies)
        verdict.violation = "requests depend on how they arrive";
    if (eventsAndMaskedTextOf(input, piece) != read)
        verdict.violation = "events or masks depend on how the bytes arrive";
    if (read.second.contains("secret") || read.second.contains("abab"))
        verdict.violation = "a secret got through";
    return verdict;
}

} // namespace

QMap<QByteArray, Property> allProperties()
{
    return {{"cron", cronFiresInOrder},
            {"jobfile", jobFileSurvivesStorage},
            {"wire", wireMessagesAreStable},
            {"hessian", hessianBecomesJson},
            {"stream", streamsDoNotDependOnHowTheyAreCut}};
}

} // namespace carillon
