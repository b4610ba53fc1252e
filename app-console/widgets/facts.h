#pragma once

#include "controls.h"

#include <QGridLayout>

namespace carillon {

/// Names and their values, to be read and not edited. One without a value is left out.
class Facts : public QWidget
{
public:
    struct Fact
    {
        QString name;
        QString value;
        Tone tone = Tone::Plain;
    };

    Facts();

    void setFacts(QList<Fact> facts);

private:
    QGridLayout *m_grid = new QGridLayout(this);
    QList<std::pair<Label *, Label *>> m_lines;
};

} // namespace carillon
