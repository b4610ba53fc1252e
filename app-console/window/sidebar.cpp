#include "sidebar.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace carillon {

namespace {

int entryHeight()
{
    return 4 * gap();
}

class EntryDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override { return {1, entryHeight()}; }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const bool isCurrent = option.state & QStyle::State_Selected;
        const QRect area = option.rect.adjusted(gap() * 3 / 4, 1, -gap() * 3 / 4, -1);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state & QStyle::State_HasFocus && option.state & QStyle::State_KeyboardFocusChange
                            ? colourOf(Tone::Accent)
                            : Qt::transparent);
        painter->setBrush(isCurrent                                    ? option.palette.highlight()
                              : option.state & QStyle::State_MouseOver ? tintOf(Tone::Muted, 0.18)
                                                                       : QBrush());
        painter->drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        paintSymbol(*painter, {area.left() + gap(), area.top(), 5 * gap() / 2, area.height()},
                    SideBar::symbolOf(Screen(index.row())), colourOf(isCurrent ? Tone::Accent : Tone::Muted));
        painter->setPen(colourOf(Tone::Plain));
        painter->setFont(scaledFont(option.font, 1, isCurrent ? QFont::Bold : QFont::Normal));
        if (const QRect label = area.adjusted(9 * gap() / 2, 0, 0, 0); label.width() > gap())
            painter->drawText(label, Qt::AlignVCenter, index.data().toString());
        painter->restore();
    }
};

} // namespace

SideBar::SideBar()
{
    setObjectName("sideBar");
    named(m_list, "screens", TR("Screens"))->setItemDelegate(new EntryDelegate(this));
    m_list->addItems(QStringList(enumNames<Screen>.size()));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->viewport()->setBackgroundRole(QPalette::Window);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFixedHeight(m_list->count() * entryHeight());
    m_extras->addWidget(new QWidget);
    QBoxLayout *parts = column({m_list, grow(m_extrasPanel, 100), grow()});
    parts->setContentsMargins(0, gap() * 3 / 4, 0, 0);
    setLayout(parts);
    setFocusProxy(m_list);
    setNarrow(false);

    inEachLanguage(this, [this] {
        for (const Screen screen : allValuesOf<Screen>()) {
            m_list->item(int(screen))->setText(titleOf(screen));
            m_list->item(int(screen))->setToolTip(plainToolTip(titleOf(screen)));
        }
    });
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int index) { emit chosen(Screen(index)); });
    connect(m_list, &QListWidget::clicked, this,
            [this](const QModelIndex &index) { emit chosen(Screen(index.row())); });
}

QString SideBar::titleOf(Screen screen)
{
    return std::array{tr("Overview"), tr("Jobs"),  tr("Runs"),   tr("Timeline"), tr("Executors"),
                      tr("Users"),    tr("Audit"), tr("Alarms"), tr("Planning")}[size_t(screen)];
}

Symbol SideBar::symbolOf(Screen screen)
{
    return *enumNamed<Symbol>(nameOf(screen));
}

void SideBar::showScreen(Screen screen, QWidget *extra)
{
    const QSignalBlocker quiet(this);
    m_list->setCurrentRow(int(screen));
    if (extra && m_extras->indexOf(extra) < 0)
        m_extras->addWidget(extra);
    m_extras->setCurrentIndex(extra ? m_extras->indexOf(extra) : 0);
}

void SideBar::setNarrow(bool isNarrow)
{
    m_isNarrow = isNarrow;
    m_extrasPanel->setHidden(isNarrow);
    setFixedWidth((isNarrow ? 6 : 25) * gap());
}

} // namespace carillon
