#pragma once

#include "widgets/question.h"

namespace carillon {

/// The keys, the filters, and where the manual is.
class HelpQuestion : public Question
{
    Q_OBJECT

public:
    HelpQuestion(QWidget *parent, const QList<QAction *> &commands);
};

} // namespace carillon
