#include "flatstyle.h"

#include "icons.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QEvent>
#include <QPainter>
#include <QStyleOption>

namespace carillon {

namespace {

void drawBox(QPainter &painter, const QRect &rect, const QBrush &fill, const QColor &border, double radius = 4)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

QColor borderOf(const QStyleOption &option)
{
    return option.state & QStyle::State_HasFocus ? colourOf(Tone::Accent) : tintOf(Tone::Muted, 0.38);
}

void drawButton(QPainter &painter, const QStyleOption &option, bool isFlat)
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(&option);
    const bool isEnabled = option.state & QStyle::State_Enabled;
    const bool isDefault = isEnabled && button && button->features & QStyleOptionButton::DefaultButton;
    QBrush fill = isFlat ? Qt::transparent : option.palette.button();
    if (isDefault || option.state & (QStyle::State_Sunken | QStyle::State_On))
        fill = option.palette.highlight();
    else if (isEnabled && option.state & QStyle::State_MouseOver)
        fill = tintOf(Tone::Muted, 0.18);
    const bool hasBorder = !isFlat || option.state & QStyle::State_HasFocus;
    drawBox(painter, option.rect, fill, hasBorder ? borderOf(option) : Qt::transparent);
}

QRect bottomEdge(const QRect &rect, int thickness)
{
    return {rect.left(), rect.bottom() - thickness + 1, rect.width(), thickness};
}

void drawCheckBox(QPainter &painter, const QStyleOption &option)
{
    const bool isOn = option.state & QStyle::State_On;
    const QColor accent = option.state & QStyle::State_Enabled ? colourOf(Tone::Accent) : lineColour();
    drawBox(painter, option.rect, isOn ? accent : option.palette.base(), isOn ? accent : colourOf(Tone::Muted), 2.5);
    if (isOn)
        paintSymbol(painter, option.rect, Symbol::Tick, option.palette.base().color());
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    if (qobject_cast<QComboBox *>(widget) || qobject_cast<QAbstractSpinBox *>(widget)) {
        widget->setFocusPolicy(Qt::StrongFocus);
        widget->installEventFilter(this);
    }
}

/// Scrolling through a form must not change the fields that pass beneath the pointer.
bool FlatStyle::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::Wheel || qobject_cast<QWidget *>(watched)->hasFocus())
        return false;
    event->ignore();
    return true;
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
        return drawButton(*painter, *option, false);
    case PE_PanelButtonTool:
        return drawButton(*painter, *option, option->state & State_AutoRaise);
    case PE_FrameLineEdit:
        return drawBox(*painter, option->rect, Qt::NoBrush, borderOf(*option));
    case PE_Frame:
        // Square, since its content would cover round corners.
        return drawBox(*painter, option->rect, Qt::NoBrush, borderOf(*option), 0);
    case PE_IndicatorCheckBox:
        return drawCheckBox(*painter, *option);
    case PE_IndicatorTabClose:
        return paintSymbol(*painter, option->rect.adjusted(2, 2, -2, -2), Symbol::Close,
                           colourOf(option->state & State_MouseOver ? Tone::Bad : Tone::Muted));
    case PE_IndicatorHeaderArrow: {
        // Qt calls it "down" when the rows ascend.
        const bool ascends =
            qstyleoption_cast<const QStyleOptionHeader *>(option)->sortIndicator == QStyleOptionHeader::SortDown;
        return paintSymbol(*painter, option->rect, ascends ? Symbol::Up : Symbol::Down, colourOf(Tone::Accent));
    }
    case PE_IndicatorToolBarSeparator:
        return painter->fillRect(
            QRect(option->rect.center().x(), option->rect.top() + 5, 1, option->rect.height() - 10), lineColour());
    case PE_FrameTabBarBase:
        return painter->fillRect(bottomEdge(option->rect, 1), lineColour());
    case PE_FrameFocusRect:
        if (option->state & State_KeyboardFocusChange)
            drawBox(*painter, option->rect, Qt::NoBrush, colourOf(Tone::Accent));
        return;
    case PE_FrameTabWidget:
    case PE_FrameStatusBarItem:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    switch (element) {
    case CE_TabBarTabShape:
        if (option->state & (State_Selected | State_MouseOver))
            painter->fillRect(bottomEdge(option->rect, 2),
                              option->state & State_Selected ? colourOf(Tone::Accent) : lineColour());
        return;
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(option->rect, option->palette.base());
        painter->fillRect(bottomEdge(option->rect, 1), lineColour());
        painter->fillRect(QRect(option->rect.right(), option->rect.top() + 6, 1, option->rect.height() - 12),
                          lineColour());
        return;
    case CE_HeaderLabel: {
        QStyleOptionHeader header = *qstyleoption_cast<const QStyleOptionHeader *>(option);
        header.palette.setColor(QPalette::ButtonText, colourOf(Tone::Muted));

        // NOLINTNEXTLINE(bugprone-parent-virtual-call): Fusion's is bold
        return QCommonStyle::drawControl(element, &header, painter, widget);
    }
    case CE_ToolButtonLabel: {
        QStyleOptionToolButton button = *qstyleoption_cast<const QStyleOptionToolButton *>(option);
        if (button.toolButtonStyle == Qt::ToolButtonTextBesideIcon)
            button.rect.adjust(2, 0, 2, 0);
        return QProxyStyle::drawControl(element, &button, painter, widget);
    }
    case CE_Splitter:
        return painter->fillRect(option->rect, lineColour());
    case CE_MenuBarItem:
        if (option->state & State_Selected)
            drawBox(*painter, option->rect, option->palette.highlight(), Qt::transparent);
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): no rule beneath
        return QCommonStyle::drawControl(element, option, painter, widget);
    case CE_MenuBarEmptyArea:
    case CE_ToolBar:
        return;
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                                   const QWidget *widget) const
{
    const auto partOf = [&](SubControl part) { return proxy()->subControlRect(control, option, part, widget); };
    const auto drawArrow = [&](SubControl part, Symbol symbol) {
        paintSymbol(*painter, alignedRect(option->direction, Qt::AlignCenter, {12, 12}, partOf(part)), symbol,
                    colourOf(Tone::Muted));
    };
    switch (control) {
    case CC_ScrollBar: {
        painter->fillRect(option->rect, option->palette.base());
        const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
        if (bar->maximum > bar->minimum)
            drawBox(*painter, partOf(SC_ScrollBarSlider).adjusted(2, 2, -2, -2),
                    tintOf(Tone::Muted, option->state & State_MouseOver ? 0.7 : 0.4), Qt::transparent);
        return;
    }
    case CC_ComboBox: {
        const bool isEditable = qstyleoption_cast<const QStyleOptionComboBox *>(option)->editable;
        drawBox(*painter, option->rect, isEditable ? option->palette.base() : option->palette.button(),
                borderOf(*option));
        return drawArrow(SC_ComboBoxArrow, Symbol::Down);
    }
    case CC_SpinBox:
        drawBox(*painter, option->rect, option->palette.base(), borderOf(*option));
        drawArrow(SC_SpinBoxUp, Symbol::Up);
        return drawArrow(SC_SpinBoxDown, Symbol::Down);
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                                  const QWidget *widget) const
{
    QSize whole = QProxyStyle::sizeFromContents(type, option, size, widget);
    const int line = option->fontMetrics.height();
    switch (type) {
    case CT_ItemViewItem:
        return {whole.width() + line / 2, std::max(whole.height(), line * 8 / 5)};
    case CT_PushButton:
        whole.rwidth() += line / 2;
        [[fallthrough]];
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
    case CT_HeaderSection:
        return {whole.width(), line * 9 / 5};
    case CT_ToolButton:
        return {std::max(whole.width() - line / 4, line * 9 / 5), line * 9 / 5};
    case CT_TabBarTab:
        return {whole.width(), line * 2};
    default:
        return whole;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_SplitterWidth:
        return 1;
    case PM_HeaderMargin:
        return 5;
    case PM_ScrollBarExtent:
        return 12;
    case PM_ToolBarIconSize:
        return proxy()->pixelMetric(PM_SmallIconSize, option, widget);
    case PM_ToolBarItemMargin:
    case PM_ToolBarFrameWidth:
    case PM_TabBarTabShiftVertical:
        return 0;
    case PM_FocusFrameHMargin:
        return qobject_cast<const QAbstractItemView *>(widget) ? 4 : 2;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *answer) const
{
    switch (hint) {
    case SH_Table_GridLineColor:
        return int(lineColour().rgba());
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ItemView_ActivateItemOnSingleClick:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, answer);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const
{
    switch (icon) {
    case SP_LineEditClearButton:
        return iconOf(Symbol::Close);
    case SP_ToolBarHorizontalExtensionButton:
        return iconOf(Symbol::Forward);
    default:
        return QProxyStyle::standardIcon(icon, option, widget);
    }
}

} // namespace carillon
