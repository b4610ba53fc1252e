#pragma once

#include "invocation.h"
#include "output.h"

namespace carillon {

enum class Needs { NoAdmin, Admin, Token };

/// One command of `carillon`. Its help is made from this.
struct Command
{
    QString name;          ///< One word or two.
    QStringList arguments; ///< As the help shows them: "JOB", "[JOB]" if optional.
    QString summary;
    QString details;
    QList<QCommandLineOption> options;
    Result<> (*run)(Invocation &);
    Needs needs = Needs::Token;
};

inline QCommandLineOption jsonOption()
{
    return {"json", "Print JSON."};
}

inline QCommandLineOption csvOption()
{
    return {"csv", "Print CSV for a spreadsheet."};
}

/// As JSON, as CSV or as a table, whichever was asked for. `rowOf` gives an item's cells.
template<class Item, class RowOf>
Result<> printList(const Invocation &invocation, const Result<std::vector<Item>> &items, const QStringList &headings,
                   RowOf rowOf, const QString &ifEmpty)
{
    if (!items)
        return items.error();
    if (invocation.has("json")) {
        printJson(*items);
        return {};
    }
    Table table(headings);
    for (const Item &item : *items)
        table.add(rowOf(item));
    if (invocation.has("csv"))
        print(table.csv());
    else
        table.printOr(ifEmpty);
    return {};
}

template<class Item>
Result<std::vector<Item>> itemsOf(const Result<Page<Item>> &page)
{
    return page ? Result<std::vector<Item>>(page->items) : page.error();
}

/// Prints the line if the call has succeeded.
template<class T>
Result<> confirm(const Result<T> &outcome, const QString &line)
{
    if (!outcome)
        return outcome.error();
    printLine(line);
    return {};
}

} // namespace carillon
