#include "livetext.h"

#include "text.h"

#include <QApplication>

namespace carillon {

namespace {

class EventReaction : public QObject
{
public:
    EventReaction(QObject *watched, QEvent::Type type, std::function<void()> react)
        : QObject(watched)
        , m_type(type)
        , m_react(std::move(react))
    {
        watched->installEventFilter(this);
    }

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == m_type)
            m_react();
        return false;
    }

private:
    QEvent::Type m_type;
    std::function<void()> m_react;
};

} // namespace

void onEvent(QWidget *widget, QEvent::Type type, const std::function<void()> &react)
{
    new EventReaction(widget, type, react);
}

void inEachLanguage(QWidget *widget, const std::function<void()> &apply)
{
    apply();
    onEvent(widget, QEvent::LanguageChange, apply);
}

void inEachTheme(QWidget *widget, const std::function<void()> &apply)
{
    apply();
    // Applying it may change the widget's palette again.
    const auto applied = std::make_shared<qint64>(QApplication::palette().cacheKey());
    onEvent(widget, QEvent::PaletteChange, [apply, applied] {
        if (std::exchange(*applied, QApplication::palette().cacheKey()) != *applied)
            apply();
    });
}

QString plainToolTip(const QString &text)
{
    constexpr qsizetype longestUnwrapped = 100;
    const QString space = text.size() > longestUnwrapped ? u"pre-wrap"_s : u"pre"_s;
    return text.isEmpty() ? text
                          : u"<p style='white-space:%1'>%2</p>"_s.arg(space, shortened(text, 2000).toHtmlEscaped());
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', "&&"_L1);
}

} // namespace carillon
