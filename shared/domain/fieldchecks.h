#pragma once

#include "clock.h"
#include "result.h"

#include <QStringList>

namespace carillon {

// The pieces of which the rules for jobs, groups and channels are made.

/// A key, and what became of the check of its value.
using FieldCheck = std::pair<QLatin1StringView, Result<>>;

Result<> firstFault(std::initializer_list<FieldCheck> checks);
Result<> checkLine(const QString &text, qsizetype longest = 255);
/// Any number of lines, in at most this many bytes.
Result<> checkBlock(const QString &text, qsizetype largest);
Result<> checkName(const QString &name, qsizetype longest);
Result<> checkAtLeast(Duration duration, Duration least);
Result<> checkBetween(int number, int least, int most);
Result<> checkAtMostOf(const QStringList &list, qsizetype most);
Result<> checkDistinct(const QStringList &list, Result<> (*checkItem)(const QString &));

template<class List, class CheckItem>
Result<> checkEach(List &list, CheckItem checkItem)
{
    for (qsizetype index = 0; index < qsizetype(list.size()); ++index) {
        if (const Result<> item = checkItem(list[index]); !item)
            return item.error().within(u"[%1]"_s.arg(index));
    }
    return {};
}

} // namespace carillon
