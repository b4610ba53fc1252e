#include "bulkwrite.h"

#include "conditions.h"

#include <charconv>

namespace carillon {

namespace {

constexpr size_t rowsPerInsert = 2000;
/// An update picks each row's values with CASE, which takes time in the square of this.
constexpr size_t rowsPerUpdate = 250;
/// Keeps a statement well below the server's max_allowed_packet.
constexpr qsizetype textPerStatement = qsizetype(256) * 1024;

/// Qt's driver binds a tenth as fast as the server reads literals. Text goes as hex digits, so none of it is ever SQL.
void appendLiteral(QByteArray &sql, const SqlValue &value)
{
    if (const auto *number = std::get_if<qint64>(&value.content)) {
        std::array<char, 24> digits{};
        sql.append(digits.data(), std::to_chars(digits.begin(), digits.end(), *number).ptr - digits.data());
    } else if (const auto *text = std::get_if<QString>(&value.content)) {
        sql.append("_utf8mb4 X'").append(text->toUtf8().toHex()).append('\'');
    } else {
        sql.append("NULL");
    }
}

} // namespace

BulkWrite::BulkWrite(Database &database, const QString &table, const QString &columns)
    : m_database(database)
    , m_table(table)
    , m_columns(columns.split(", "))
{}

void BulkWrite::addRow(std::span<const SqlValue> row)
{
    Q_ASSERT(std::ssize(row) == m_columns.size());
    m_cells.append_range(row);
    if (rowCount() % rowsPerInsert == 0)
        m_database.showLife();
}

void BulkWrite::upsert(qsizetype keyColumns, const QList<Merge> &merges)
{
    const std::array forms{u"%1=%2"_s, u"%1=%1+%2"_s, m_database.either("%1=MIN(%1,%2)", "%1=LEAST(%1,%2)"),
                           m_database.either("%1=MAX(%1,%2)", "%1=GREATEST(%1,%2)")};
    const QString given = m_database.either("excluded.%1", "VALUES(%1)");
    QStringList assignments;
    for (const QString &column : m_columns.sliced(keyColumns))
        assignments.append(forms[size_t(merges.value(assignments.size()))].arg(column, given.arg(column)));
    insertOr(m_database.either("ON CONFLICT DO UPDATE SET ", "ON DUPLICATE KEY UPDATE ") + assignments.join(u','));
}

void BulkWrite::insertOr(const QString &conflictClause)
{
    if (m_database.dialect() == SqlDialect::MySql) {
        for (size_t first = 0, end = 0; first < rowCount(); first = end) {
            end = endOfStatement(first, rowsPerInsert);
            insertOnMySql(first, end, conflictClause);
        }
    } else if (rowCount() > 0) {
        std::vector<qsizetype> bound{0};
        QStringList terms{"?"};
        for (qsizetype column = 1; column < m_columns.size(); ++column)
            terms.append(sqliteTerm(column, bound));
        runOnSqlite(u"INSERT INTO %1 (%2) VALUES (%3) %4"_s.arg(m_table, m_columns.join(u','), terms.join(u','),
                                                                conflictClause),
                    bound);
    }
}

void BulkWrite::update()
{
    if (m_database.dialect() == SqlDialect::MySql) {
        for (size_t first = 0, end = 0; first < rowCount(); first = end) {
            end = endOfStatement(first, rowsPerUpdate);
            updateOnMySql(first, end);
        }
    } else if (rowCount() > 0) {
        std::vector<qsizetype> bound;
        QStringList assignments;
        for (qsizetype column = 1; column < m_columns.size(); ++column)
            assignments.append(m_columns[column] + u'=' + sqliteTerm(column, bound));
        bound.push_back(0);
        runOnSqlite(u"UPDATE %1 SET %2 WHERE %3 = ?"_s.arg(m_table, assignments.join(u','), m_columns.first()), bound);
    }
}

bool BulkWrite::isConstant(qsizetype column, size_t firstRow, size_t endRow) const
{
    for (size_t row = firstRow + 1; row < endRow; ++row) {
        if (cell(row, column) != cell(firstRow, column))
            return false;
    }
    return true;
}

size_t BulkWrite::endOfStatement(size_t firstRow, size_t mostRows) const
{
    size_t row = firstRow;
    for (qsizetype text = 0; row < std::min(rowCount(), firstRow + mostRows) && text < textPerStatement; ++row) {
        for (qsizetype column = 0; column < m_columns.size(); ++column) {
            if (const auto *value = std::get_if<QString>(&cell(row, column).content))
                text += value->size();
        }
    }
    return row;
}

/// Binding is most of a row's cost, so in a large batch a number that all rows share goes into the statement.
QString BulkWrite::sqliteTerm(qsizetype column, std::vector<qsizetype> &boundColumns) const
{
    const SqlValue &first = cell(0, column);
    if (rowCount() >= 16 && !std::holds_alternative<QString>(first.content) && isConstant(column, 0, rowCount())) {
        QByteArray literal;
        appendLiteral(literal, first);
        return QString::fromLatin1(literal);
    }
    boundColumns.push_back(column);
    return "?";
}

void BulkWrite::runOnSqlite(const QString &sql, const std::vector<qsizetype> &boundColumns)
{
    std::vector<const SqlValue *> values;
    values.reserve(rowCount() * boundColumns.size());
    for (size_t row = 0; row < rowCount(); ++row) {
        for (const qsizetype column : boundColumns)
            values.push_back(&cell(row, column));
    }
    std::ignore = m_database.executeRepeatedly(sql, values, boundColumns.size());
}

void BulkWrite::insertOnMySql(size_t firstRow, size_t endRow, const QString &conflictClause)
{
    std::vector<qsizetype> columns;
    QStringList names;
    for (qsizetype column = 0; column < m_columns.size(); ++column) {
        if (!cell(firstRow, column).isNull() || !isConstant(column, firstRow, endRow)) {
            columns.push_back(column);
            names.append(m_columns[column]);
        }
    }
    QByteArray rows;
    for (size_t row = firstRow; row < endRow; ++row) {
        rows.append(row == firstRow ? "(" : ",(");
        for (const qsizetype column : columns) {
            appendLiteral(rows, cell(row, column));
            rows.append(column == columns.back() ? ')' : ',');
        }
    }
    std::ignore = m_database.execute(
        u"INSERT INTO %1 (%2) VALUES %3 %4"_s.arg(m_table, names.join(u','), QLatin1StringView(rows), conflictClause));
}

void BulkWrite::updateOnMySql(size_t firstRow, size_t endRow)
{
    const QByteArray key = m_columns.first().toLatin1();
    QByteArray sql = "UPDATE " + m_table.toLatin1();
    for (qsizetype column = 1; column < m_columns.size(); ++column) {
        sql.append(column == 1 ? " SET " : ",").append(m_columns[column].toLatin1()).append('=');
        if (isConstant(column, firstRow, endRow)) {
            appendLiteral(sql, cell(firstRow, column));
            continue;
        }
        sql.append("CASE ").append(key);
        for (size_t row = firstRow; row < endRow; ++row) {
            appendLiteral(sql.append(" WHEN "), cell(row, 0));
            appendLiteral(sql.append(" THEN "), cell(row, column));
        }
        sql.append(" END");
    }
    std::vector<qint64> keys;
    for (size_t row = firstRow; row < endRow; ++row)
        keys.push_back(std::get<qint64>(cell(row, 0).content));
    std::ignore =
        m_database.execute(QString::fromLatin1(sql) + " WHERE " + sqlContains(m_columns.first(), IdSet::of(keys)));
}

} // namespace carillon
