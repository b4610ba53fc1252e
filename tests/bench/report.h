#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace carillon {

/// Prints figures, and counts those that miss their target.
class Report
{
public:
    void note(const QString &what, double value, const QString &unit);
    void atMost(const QString &what, double value, double limit, const QString &unit);
    void atLeast(const QString &what, double value, double limit, const QString &unit);

    int misses() const { return m_misses; }

private:
    void print(const QString &what, double value, const QString &unit, const QString &target, bool isMet);

    int m_misses = 0;
};

double millisecondsOf(const std::function<void()> &work);
/// `rank` is from 0 to 1.
double percentile(std::vector<double> values, double rank);

} // namespace carillon
