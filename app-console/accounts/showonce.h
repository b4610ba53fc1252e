#pragma once

#include "widgets/question.h"

namespace carillon {

/// Shows a token that has just been made, and that the admin will never tell again.
class ShowOnce : public Question
{
    Q_OBJECT

public:
    ShowOnce(QWidget *parent, const QString &token);
};

} // namespace carillon
