#include "rungrid.h"

#include "look/words.h"
#include "widgets/controls.h"
#include "wording.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <ranges>

namespace carillon {

namespace {

int pitch()
{
    return 2 * gap() + 2;
}

} // namespace

RunGrid::RunGrid(const ViewContext &context, const ListModel<Run> &model) : m_context(context), m_model(model)
{
    named(this, "runGrid", TR("Durations and outcomes of the latest fires"));
    setMinimumWidth(6 * pitch());
    connect(&model, &TableModel::updated, this, qOverload<>(&QWidget::update));
}

std::vector<RunGrid::Fire> RunGrid::fires() const
{
    std::map<RunId, Fire, std::greater<>> byId;
    for (const Run &run : m_model.items() | std::views::take(2000))
        byId[run.fire].try_emplace(run.shard, &run);
    std::vector<Fire> shown;
    std::ranges::copy(byId | std::views::values | std::views::take(std::max((width() - 2 * gap()) / pitch(), 0)),
                      std::back_inserter(shown));
    return shown;
}

int RunGrid::shardRows(const std::vector<Fire> &shown) const
{
    int most = 1;
    for (const Fire &fire : shown)
        most = std::max(most, fire.rbegin()->first + 1);
    return std::clamp(height() * 2 / 3 / pitch(), 1, most);
}

QRect RunGrid::cellRect(int age, int shard, int shardRows) const
{
    return {width() - gap() - (age + 1) * pitch(), height() - gap() - (shardRows - shard) * pitch(), pitch() - 2,
            pitch() - 2};
}

void RunGrid::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const std::vector<Fire> shown = fires();
    const int rows = shardRows(shown);
    const auto longestOf = [now = m_context.connection.now()](const Fire &fire) {
        return std::ranges::max(fire | std::views::values | std::views::transform([now](const Run *run) {
                                    return run->duration(now).value_or(0ms);
                                }));
    };
    Duration longest = 1ms;
    for (const Fire &fire : shown)
        longest = std::max(longest, longestOf(fire));

    const int top = gap() + fontMetrics().height();
    const int base = cellRect(0, 0, rows).top() - gap() / 2;
    if (!shown.empty()) {
        painter.setPen(colourOf(Tone::Muted));
        painter.drawText(gap(), top - gap() / 2, Wording::roughSpan(longest));
        painter.fillRect(gap(), top, width() - 2 * gap(), 1, lineColour());
    }
    for (int age = 0; const Fire &fire : shown) {
        Tone gravest = lookOf(fire.begin()->second->state).tone;
        for (const auto &[shard, run] : fire) {
            const StatusLook look = lookOf(run->state);
            gravest = look.tone == Tone::Bad ? look.tone : gravest;
            if (shard < rows) {
                painter.fillRect(cellRect(age, shard, rows), tintOf(look.tone, 0.2));
                paintSymbol(painter, cellRect(age, shard, rows).adjusted(1, 1, -1, -1), look.symbol,
                            colourOf(look.tone));
            }
        }
        const int bar = std::max(int(longestOf(fire) * (base - top) / longest), 2);
        painter.fillRect(cellRect(age++, 0, rows).left() + 2, base - bar, pitch() - 6, bar, tintOf(gravest, 0.7));
    }
}

const Run *RunGrid::runAt(const QPoint &position) const
{
    const std::vector<Fire> shown = fires();
    const int rows = shardRows(shown);
    for (int age = 0; const Fire &fire : shown) {
        for (const auto &[shard, run] : fire) {
            QRect area = cellRect(age, shard, rows);
            if (shard == 0)
                area.setTop(0);
            if (shard < rows && area.contains(position))
                return run;
        }
        ++age;
    }
    return nullptr;
}

QString RunGrid::describe(const Run &run) const
{
    const Instant now = m_context.connection.now();
    QStringList parts{Words::time(run.due, now), Words::of(run.state), Wording::part(run), Wording::duration(run, now)};
    parts.removeAll(QString());
    return parts.join(u"  ·  "_s);
}

QString RunGrid::description() const
{
    QStringList lines;
    for (const Fire &fire : fires())
        lines.append(describe(*fire.begin()->second));
    return lines.join(u'\n');
}

bool RunGrid::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const Run *run = runAt(help->pos());
    QToolTip::showText(help->globalPos(), run ? plainToolTip(describe(*run)) : QString(), this);
    return true;
}

void RunGrid::mouseReleaseEvent(QMouseEvent *event)
{
    if (const Run *run = runAt(event->pos()); run && event->button() == Qt::LeftButton)
        m_context.navigator.openLog(run->id);
}

} // namespace carillon
