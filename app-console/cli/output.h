#pragma once

#include "json.h"

namespace carillon {

/// To standard output, at once and unchanged. The program ends if that fails, as on a full disk.
void print(const QByteArray &bytes);
void printLine(const QString &text);
/// To standard error, so that it stays out of a script's way.
void printRemark(const QString &text);

template<class T>
void printJson(const T &value)
{
    print(toJson(value) + '\n');
}

/// Text in columns. No cell can move the cursor or change the terminal's state.
class Table
{
public:
    Table() = default;
    /// A column that is empty below its heading is left out.
    explicit Table(const QStringList &headings);

    void add(const QStringList &cells);
    QString text() const;
    /// No cell is taken for a formula.
    QByteArray csv() const;
    void print() const { carillon::print(text().toUtf8()); }
    /// Prints the remark in place of a table with no rows.
    void printOr(const QString &remark) const;

private:
    QList<QStringList> m_rows;
    bool m_hasHeadings = false;
};

} // namespace carillon
