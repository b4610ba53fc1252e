#include "facts.h"

#include "text.h"

namespace carillon {

Facts::Facts()
{
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(2 * gap());
    m_grid->setVerticalSpacing(3 * gap() / 4);
    m_grid->setColumnStretch(1, 1);
    m_grid->setAlignment(Qt::AlignTop);
}

void Facts::setFacts(QList<Fact> facts)
{
    constexpr qsizetype longestValue = 2000;
    facts.removeIf([](const Fact &fact) { return fact.value.isEmpty(); });
    while (m_lines.size() < facts.size()) {
        const auto &[name, value] = m_lines.emplace_back(new Label({}, Tone::Muted), (new Label)->wrapping());
        m_grid->addWidget(name, int(m_lines.size()), 0, Qt::AlignTop);
        m_grid->addWidget(value, int(m_lines.size()), 1);
    }
    for (qsizetype line = 0; const auto &[name, value] : std::as_const(m_lines)) {
        const Fact fact = facts.value(line++);
        name->setText(fact.name);
        value->setText(shortened(fact.value, longestValue));
        value->setTone(fact.tone);
        name->setVisible(!fact.value.isEmpty());
        value->setVisible(!fact.value.isEmpty());
    }
}

} // namespace carillon
