#pragma once

#include "connection/connection.h"

#include <QToolButton>

namespace carillon {

/// The profile's name on its colour, and the user's, so that production looks unlike staging.
class ProfileChip : public QToolButton
{
public:
    ProfileChip(const Connection &connection, const QList<QAction *> &menu);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QFont nameFont() const;

    QString m_name;
    QString m_user;
    QColor m_colour;
};

} // namespace carillon
