#include "banner.h"

#include "look/words.h"

#include <QApplication>
#include <QClipboard>
#include <QPainter>

namespace carillon {

Banner::Banner(const QString &name)
    : m_close(toolButton(terse(action(this, {"dismiss", TR("Dismiss"), Symbol::Close}, [this] { hide(); }))))
{
    setObjectName(name);
    m_label->setObjectName(name + "Text");
    setLayout(padded(row({grow(m_label), m_buttons, m_close}), 0.7));
    setContentsMargins(4 * gap(), 0, 0, 1);
    inEachLanguage(this, [this] { updateText(); });
    hide();
}

void Banner::say(Tone tone, const Text &text, const QList<Button> &buttons)
{
    m_tone = tone;
    m_text = text;
    m_close->show();
    while (const QLayoutItem *item = m_buttons->takeAt(0)) {
        // One of them may be what has caused this call.
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    for (const Button &button : buttons) {
        QPushButton *widget = pushButton(button.name, button.text);
        widget->setAutoDefault(false);
        connect(widget, &QPushButton::clicked, this, button.perform);
        m_buttons->addWidget(widget);
    }
    updateText();
    show();
    update();
}

void Banner::sayFailed(const Text &what, const Error &error, const std::function<void()> &retry)
{
    QList<Button> buttons;
    if (retry) {
        buttons.append({"retry", TR("Retry"), [this, retry] {
                            hide();
                            retry();
                        }});
    }
    buttons.append({"copyDetails", TR("Copy details"), [what, error] {
                        QApplication::clipboard()->setText(what() + u'\n' + nameOf(error.code) + ": " + error.text());
                    }});
    say(Tone::Bad, [what, error] { return tr("%1: %2").arg(what(), shortened(Words::of(error), 600)); }, buttons);
}

void Banner::updateText()
{
    m_label->setText(m_text());
}

void Banner::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), tintOf(m_tone));
    painter.fillRect(0, height() - 1, width(), 1, tintOf(m_tone, 0.45));
    const bool isTrouble = m_tone == Tone::Bad || m_tone == Tone::Doubtful;
    paintSymbol(painter, {3 * gap() / 2, 0, 5 * gap() / 2, height()}, isTrouble ? Symbol::Warning : Symbol::Info,
                colourOf(m_tone));
}

} // namespace carillon
