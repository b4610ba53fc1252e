#pragma once

#include <QListWidget>

namespace carillon {

/// Names, of which any can be ticked.
class TickList : public QListWidget
{
public:
    TickList(const QStringList &names, int height);

    /// Adds those that it does not have.
    void offer(const QStringList &names);
    /// Also offers them.
    void setTicked(const QStringList &names);
    /// Those that were set keep their order.
    QStringList ticked() const;

private:
    QStringList m_set;
};

} // namespace carillon
