#include "output.h"

#include "csv.h"

#include <cstdio>

namespace carillon {

namespace {

/// In terminal cells, of which East Asian letters and emoji take two.
qsizetype widthOf(const QString &text)
{
    qsizetype width = 0;
    for (const char32_t character : text.toUcs4()) {
        const QChar::Script script = QChar::script(character);
        const bool isWide = script == QChar::Script_Han || script == QChar::Script_Hiragana
            || script == QChar::Script_Katakana || script == QChar::Script_Hangul
            || (character >= 0x3000 && character <= 0x303E) || (character >= 0xFF01 && character <= 0xFF60)
            || (character >= 0x1F300 && character <= 0x1FAFF);
        if (QChar::category(character) != QChar::Mark_NonSpacing)
            width += isWide ? 2 : 1;
    }
    return width;
}

} // namespace

void print(const QByteArray &bytes)
{
    if (std::fwrite(bytes.constData(), 1, bytes.size(), stdout) != size_t(bytes.size()) || std::fflush(stdout) != 0) {
        // A reader that has had enough, such as head, is no fault.
        if (errno != EPIPE)
            std::perror("carillon: cannot write the output");
        std::_Exit(1);
    }
}

void printLine(const QString &text)
{
    print(printable(text).toUtf8() + '\n');
}

void printRemark(const QString &text)
{
    std::fputs(QByteArray(printable(text).toUtf8() + '\n').constData(), stderr);
}

Table::Table(const QStringList &headings) : m_rows{headings}, m_hasHeadings(true) {}

void Table::add(const QStringList &cells)
{
    QStringList &row = m_rows.emplace_back();
    std::ranges::transform(cells, std::back_inserter(row), printable);
}

void Table::printOr(const QString &remark) const
{
    if (m_rows.size() > (m_hasHeadings ? 1 : 0))
        print();
    else
        printRemark(remark);
}

QByteArray Table::csv() const
{
    return csvOf(m_rows);
}

QString Table::text() const
{
    std::vector<qsizetype> widths(m_rows.value(0).size());
    for (const QStringList &row : m_rows.mid(m_hasHeadings ? 1 : 0)) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], widthOf(row[column]));
    }

    QString text;
    for (const QStringList &row : m_rows) {
        qsizetype padding = 0;
        for (qsizetype column = 0; column < row.size(); ++column) {
            if (widths[column] == 0)
                continue;
            if (!row[column].isEmpty())
                text += QString(std::exchange(padding, 0), u' ') + row[column];
            const qsizetype width = std::max(widths[column], m_hasHeadings ? m_rows.first()[column].size() : 0);
            padding += width - widthOf(row[column]) + 2;
        }
        text += u'\n';
    }
    return text;
}

} // namespace carillon
