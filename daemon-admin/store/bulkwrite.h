#pragma once

#include "database.h"

#include <QStringList>

namespace carillon {

/// Rows for one table, written in the way that is fastest on each database: a prepared loop on SQLite, and
/// statements of many rows on MySQL. Meant for use inside a transaction, which reports any failure.
class BulkWrite
{
public:
    /// `columns` is a comma list.
    BulkWrite(Database &database, const QString &table, const QString &columns);

    void add(std::initializer_list<SqlValue> row) { addRow(row); }
    void addRow(std::span<const SqlValue> row);

    enum class Merge { Replace, Add, Least, Greatest };

    void insert() { insertOr({}); }
    /// Inserts each row, or merges it into the one that has the same first `keyColumns` columns.
    /// `merges` says how for the columns that follow; by default they are replaced.
    void upsert(qsizetype keyColumns, const QList<Merge> &merges = {});
    /// The first column is the key, an integer.
    void update();

private:
    size_t rowCount() const { return m_cells.size() / m_columns.size(); }
    const SqlValue &cell(size_t row, qsizetype column) const { return m_cells[row * m_columns.size() + column]; }
    bool isConstant(qsizetype column, size_t firstRow, size_t endRow) const;
    size_t endOfStatement(size_t firstRow, size_t mostRows) const;

    void insertOr(const QString &conflictClause);
    QString sqliteTerm(qsizetype column, std::vector<qsizetype> &boundColumns) const;
    void runOnSqlite(const QString &sql, const std::vector<qsizetype> &boundColumns);
    void insertOnMySql(size_t firstRow, size_t endRow, const QString &conflictClause);
    void updateOnMySql(size_t firstRow, size_t endRow);

    Database &m_database;
    QString m_table;
    QStringList m_columns;
    SqlValues m_cells;
};

} // namespace carillon
