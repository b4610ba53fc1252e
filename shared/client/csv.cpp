#include "csv.h"

namespace carillon {

using namespace Qt::StringLiterals;

QByteArray csvOf(const QList<QStringList> &rows)
{
    // Without the mark, Excel does not read the file as UTF-8.
    QString text(QChar::ByteOrderMark);
    for (QStringList row : rows) {
        for (QString &cell : row)
            cell = u'"' + asSpreadsheetText(cell).replace(u'"', "\"\""_L1) + u'"';
        text += row.join(u',') + "\r\n";
    }
    return text.toUtf8();
}

QString asSpreadsheetText(const QString &cell)
{
    const QStringView content = QStringView(cell).trimmed();
    return !content.isEmpty() && QStringView(u"=+-@\"").contains(content.front()) ? u'\'' + cell : cell;
}

} // namespace carillon
