#include "periodquestion.h"

#include "look/words.h"

#include <QDateTimeEdit>

namespace carillon {

namespace {

QDateTimeEdit *timeEdit(Instant time)
{
    auto *edit = new QDateTimeEdit(toLocalTime(std::chrono::floor<std::chrono::minutes>(time)));
    edit->setDisplayFormat("yyyy-MM-dd HH:mm");
    edit->setCalendarPopup(true);
    return edit;
}

} // namespace

PeriodQuestion::PeriodQuestion(QWidget *parent, Instant from, Instant to,
                               const std::function<void(Instant, Instant)> &chosen)
    : Question(parent, tr("Choose a period"), tr("Show"))
{
    QDateTimeEdit *start = timeEdit(from);
    QDateTimeEdit *end = timeEdit(to);
    form().add("from", TR("From"), start);
    form().add("to", TR("To"), end);
    ask([=, this] {
        if (end->dateTime() <= start->dateTime()) {
            finish(Error{ErrorCode::Invalid, "to", tr("must be later than the start")});
            return;
        }
        accept();
        chosen(toInstant(start->dateTime()), toInstant(end->dateTime()));
    });
}

} // namespace carillon
