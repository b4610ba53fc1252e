#include "ticklist.h"

namespace carillon {

TickList::TickList(const QStringList &names, int height)
{
    setFixedHeight(height);
    offer(names);
}

void TickList::offer(const QStringList &names)
{
    const QSignalBlocker quiet(this);
    for (const QString &name : names) {
        if (findItems(name, Qt::MatchExactly).isEmpty())
            (new QListWidgetItem(name, this))->setCheckState(Qt::Unchecked);
    }
}

void TickList::setTicked(const QStringList &names)
{
    m_set = names;
    offer(names);
    for (int index = 0; index < count(); ++index)
        item(index)->setCheckState(names.contains(item(index)->text()) ? Qt::Checked : Qt::Unchecked);
}

QStringList TickList::ticked() const
{
    QStringList names = m_set;
    for (int index = 0; index < count(); ++index) {
        if (item(index)->checkState() != Qt::Checked)
            names.removeOne(item(index)->text());
        else if (!names.contains(item(index)->text()))
            names.append(item(index)->text());
    }
    return names;
}

} // namespace carillon
