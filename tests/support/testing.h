#pragma once

#include "requests.h"
#include "run.h"

#include <QEventLoop>
#include <QTest>

namespace carillon {

/// For a step that a test only builds on: if it fails, the test ends there, with the reason.
[[noreturn]] void abandon(const QString &reason);

template<class T>
T must(Result<T> result)
{
    if (!result)
        abandon(result.error().text());
    return std::move(*result);
}

inline void must(const Result<> &result)
{
    if (!result)
        abandon(result.error().text());
}

/// The error's text, or "no error".
template<class T>
QString problemOf(const Result<T> &result)
{
    return result ? u"no error"_s : result.error().text();
}

/// Runs the event loop until the condition holds.
void waitUntil(const std::function<bool()> &condition, const QString &what, Duration patience = 30s);

/// The outcome of a call that takes a context and a callback last.
template<class T, class Begin>
Result<T> outcomeOf(Begin begin)
{
    QEventLoop loop;
    std::optional<Result<T>> outcome;
    begin(&loop, [&](Result<T> result) {
        outcome.emplace(std::move(result));
        loop.quit();
    });
    if (!outcome)
        loop.exec();
    return std::move(*outcome);
}

Instant at(const QString &time);
/// Reads and checks a job file.
Result<JobSet> parseJobSet(const QByteArray &yaml);
/// "succeeded failed/refused ...", oldest first.
QString statesOf(std::vector<Run> runs);

QString sourcePath(const QString &relative);
QString buildPath(const QString &relative);
QByteArray readFile(const QString &path);
void writeFile(const QString &path, const QByteArray &content);

} // namespace carillon

template<>
inline char *QTest::toString(const carillon::Instant &instant)
{
    return toString(carillon::formatInstant(instant));
}

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const auto actualText = QString(text);                                                                         \
        QVERIFY2(actualText.contains(part), qPrintable(actualText.left(2000)));                                        \
    } while (false)
