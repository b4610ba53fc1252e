#include "environmentedit.h"

#include "text.h"
#include "widgets/controls.h"

#include <QHeaderView>

namespace carillon {

EnvironmentEdit::EnvironmentEdit() : QTableWidget(1, 2)
{
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 8 / 5);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setFixedHeight(4 * verticalHeader()->defaultSectionSize() + gap());
    inEachLanguage(this, [this] { setHorizontalHeaderLabels({tr("Name"), tr("Value")}); });
    connect(this, &QTableWidget::cellChanged, this, [this] {
        if (!textAt(rowCount() - 1, 0).isEmpty())
            insertRow(rowCount());
    });
}

void EnvironmentEdit::setVariables(const QMap<QString, QString> &variables)
{
    clearContents();
    setRowCount(int(variables.size()) + 1);
    for (int index = 0; const auto &[name, value] : variables.asKeyValueRange()) {
        setItem(index, 0, new QTableWidgetItem(name));
        setItem(index++, 1, new QTableWidgetItem(value));
    }
}

Result<QMap<QString, QString>> EnvironmentEdit::variables() const
{
    QMap<QString, QString> all;
    for (int index = 0; index < rowCount(); ++index) {
        const QString name = textAt(index, 0).trimmed();
        if (all.contains(name))
            return listedTwice(name);
        if (!name.isEmpty())
            all.insert(name, textAt(index, 1));
    }
    return all;
}

QString EnvironmentEdit::textAt(int row, int column) const
{
    return item(row, column) ? item(row, column)->text() : QString();
}

} // namespace carillon
