#include "showonce.h"

#include <QApplication>
#include <QClipboard>

namespace carillon {

ShowOnce::ShowOnce(QWidget *parent, const QString &token) : Question(parent, tr("Copy the token now"), tr("Done"))
{
    QLineEdit *field = named(lineEdit(), "newToken", TR("Token"));
    field->setReadOnly(true);
    field->setFont(fixedFont());
    field->setText(token);
    field->setMinimumWidth(field->fontMetrics().horizontalAdvance(token) + 3 * gap());
    QPushButton *copy = pushButton("copyToken", TR("Copy"));
    connect(copy, &QPushButton::clicked, this, [token] { QApplication::clipboard()->setText(token); });
    explain(tr("It is shown only this once."));
    form().add(panel(row({grow(field), copy})));
    tell();
}

} // namespace carillon
