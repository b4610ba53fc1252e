#include "report.h"

#include <QElapsedTimer>

#include <algorithm>
#include <cstdio>
#include <print>

namespace carillon {

void Report::note(const QString &what, double value, const QString &unit)
{
    print(what, value, unit, {}, true);
}

void Report::atMost(const QString &what, double value, double limit, const QString &unit)
{
    print(what, value, unit, "target: at most " + QString::number(limit), value <= limit);
}

void Report::atLeast(const QString &what, double value, double limit, const QString &unit)
{
    print(what, value, unit, "target: at least " + QString::number(limit), value >= limit);
}

void Report::print(const QString &what, double value, const QString &unit, const QString &target, bool isMet)
{
    m_misses += isMet ? 0 : 1;
    const int decimals = value < 100 && value != qRound(value) ? 1 : 0;
    std::println("  {:<52} {:9.{}f} {:<7} {}{}", qPrintable(what), value, decimals, qPrintable(unit),
                 qPrintable(target), isMet ? "" : "  MISSED");
    std::fflush(stdout);
}

double millisecondsOf(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

double percentile(std::vector<double> values, double rank)
{
    std::ranges::sort(values);
    return values.at(size_t(rank * double(values.size() - 1)));
}

} // namespace carillon
