#include "diffview.h"

#include "background.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace carillon {

namespace {

enum Section { LeftNumber, Left, RightNumber, Right };

QString shownText(const QString &line)
{
    return printable(QString(line).replace(u'\t', "    "_L1));
}

/// Tints a changed line, and more strongly the part of it that differs, which it keeps in view however long the line
/// is.
class LineDelegate : public QStyledItemDelegate
{
public:
    LineDelegate(QObject *parent, const std::vector<DiffRow> &rows, const QScrollBar &sideways)
        : QStyledItemDelegate(parent)
        , m_rows(rows)
        , m_sideways(sideways)
    {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const DiffRow &row = m_rows[index.row()];
        const bool isLeft = index.column() <= Left;
        const Tone tone = (isLeft ? row.leftNumber : row.rightNumber) == 0 ? Tone::Muted
            : isLeft                                                       ? Tone::Bad
                                                                           : Tone::Good;
        if (row.isChanged())
            painter->fillRect(option.rect, tintOf(tone, tone == Tone::Muted ? 0.06 : 0.12));
        const QRect area = option.rect.adjusted(gap() / 2, 0, -gap() / 2, 0);
        if (index.column() == LeftNumber || index.column() == RightNumber) {
            if (option.state & QStyle::State_Selected)
                painter->fillRect(option.rect, option.palette.highlight());
            painter->setPen(colourOf(Tone::Muted));
            painter->drawText(area, Qt::AlignRight | Qt::AlignVCenter, index.data().toString());
            return;
        }

        QString text = shownText(isLeft ? row.left : row.right).mid(m_sideways.value());
        const QFontMetrics &metrics = option.fontMetrics;
        const int fitting = area.width() / metrics.horizontalAdvance(u'0');
        if (row.leftNumber > 0 && row.rightNumber > 0 && row.isChanged()) {
            const QString other = shownText(isLeft ? row.right : row.left).mid(m_sideways.value());
            qsizetype start = std::ranges::mismatch(std::as_const(text), other).in1 - text.cbegin();
            const qsizetype length =
                std::mismatch(text.crbegin(), text.crend() - start, other.crbegin(), other.crend() - start).first
                - text.crbegin();
            const qsizetype changed = text.size() - start - length;
            if (start > fitting * 3 / 4 && m_sideways.value() == 0) {
                text = u'…' + text.sliced(start - fitting / 3);
                start = fitting / 3 + 1;
            }
            const QRect marked(area.left() + metrics.horizontalAdvance(text.first(start)), area.top(),
                               metrics.horizontalAdvance(text.mid(start, std::min<qsizetype>(changed, fitting))),
                               area.height());
            painter->fillRect(marked & area, tintOf(tone, 0.3));
        }
        painter->setPen(colourOf(Tone::Plain));
        painter->drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                          metrics.elidedText(text.left(2 * qsizetype(fitting) + 2), Qt::ElideRight, area.width()));
    }

private:
    const std::vector<DiffRow> &m_rows;
    const QScrollBar &m_sideways;
};

} // namespace

class DiffView::Model : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setRows(std::vector<DiffRow> given)
    {
        beginResetModel();
        rows = std::move(given);
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(rows.size()); }
    int columnCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : 4; }
    QVariant data(const QModelIndex &index, int role) const override
    {
        const DiffRow &row = rows[index.row()];
        const bool isLeft = index.column() <= Left;
        const int number = isLeft ? row.leftNumber : row.rightNumber;
        if (number == 0 || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
            return {};
        const QString &line = isLeft ? row.left : row.right;
        if (role == Qt::ToolTipRole)
            return plainToolTip(line);
        const QChar sign = !row.isChanged() ? u' ' : isLeft ? u'−' : u'+';
        return index.column() == Left || index.column() == Right ? line : QString::number(number) + sign;
    }

    std::vector<DiffRow> rows;
};

DiffView::DiffView(const QString &name) : m_model(new Model(this))
{
    named(m_view, name, TR("Differences"))->setModel(m_model);
    m_view->setItemDelegate(new LineDelegate(this, m_model->rows, *m_sideways));
    connect(m_sideways, &QScrollBar::valueChanged, m_view->viewport(), qOverload<>(&QWidget::update));
    m_sideways->setFocusPolicy(Qt::TabFocus);
    onEvent(m_view->viewport(), QEvent::Resize, [this] { fitScrollBar(); });
    m_view->setFont(fixedFont());
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setShowGrid(false);
    m_view->setTabKeyNavigation(false);
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setMinimumSectionSize(1);
    m_view->verticalHeader()->setDefaultSectionSize(m_view->fontMetrics().height() + gap() / 2);
    QHeaderView &header = *m_view->horizontalHeader();
    header.hide();
    header.setDefaultSectionSize(7 * m_view->fontMetrics().horizontalAdvance(u'0'));
    header.setSectionResizeMode(Left, QHeaderView::Stretch);
    header.setSectionResizeMode(Right, QHeaderView::Stretch);

    QToolBar *steps = toolBar(
        {terse(action(this, {"previousChange", TR("Previous change"), Symbol::Up, Qt::SHIFT | Qt::Key_F3},
                      [this] { goToChange(-1); })),
         terse(action(this, {"nextChange", TR("Next change"), Symbol::Down, Qt::Key_F3}, [this] { goToChange(1); }))});
    for (Label *title : {m_leftTitle, m_rightTitle})
        title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout *titles = row({grow(m_leftTitle), grow(row({grow(m_rightTitle), steps}))});
    titles->setContentsMargins(gap(), 2, gap(), 2);
    setLayout(flush(column({titles, rule(), grow(m_view), m_sideways})));
    setFocusProxy(m_view);
    inEachLanguage(this, [this] {
        m_leftTitle->setText(m_left.title());
        m_rightTitle->setText(m_right.title());
    });
}

void DiffView::compare(const Side &left, const Side &right)
{
    const bool isSame = left.fields == m_left.fields && right.fields == m_right.fields;
    m_left = left;
    m_right = right;
    m_leftTitle->setText(left.title());
    m_rightTitle->setText(right.title());
    if (isSame)
        return;
    m_model->setRows({});
    m_work = std::make_unique<QObject>();
    inBackground(
        m_work.get(),
        [before = left.fields, after = right.fields] {
            return diffLines(comparableText(before), comparableText(after));
        },
        [this](std::vector<DiffRow> rows) {
            m_longestLine = 0;
            for (const DiffRow &each : rows) {
                for (const QString &line : {each.left, each.right})
                    m_longestLine = std::max(m_longestLine, int(line.size() + 3 * line.count(u'\t')));
            }
            m_model->setRows(std::move(rows));
            m_sideways->setValue(0);
            fitScrollBar();
            goToChange(1);
        });
}

void DiffView::fitScrollBar()
{
    const int fitting = m_view->viewport()->width() / 2 / m_view->fontMetrics().horizontalAdvance(u'0') - 9;
    m_sideways->setRange(0, std::max(m_longestLine - fitting, 0));
    m_sideways->setPageStep(fitting);
    m_sideways->setSingleStep(4);
}

void DiffView::goToChange(int direction)
{
    const std::vector<DiffRow> &rows = m_model->rows;
    for (int index = m_view->currentIndex().row() + direction; index >= 0 && index < std::ssize(rows);
         index += direction) {
        if (rows[index].isChanged() && (index == 0 || !rows[index - 1].isChanged())) {
            m_view->setCurrentIndex(m_model->index(index, Right));
            m_view->scrollTo(m_view->currentIndex(), QAbstractItemView::PositionAtCenter);
            return;
        }
    }
}

} // namespace carillon
