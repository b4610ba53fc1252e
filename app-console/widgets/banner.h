#pragma once

#include "controls.h"
#include "result.h"

namespace carillon {

/// A message across the top of what it is about. It is hidden until it has something to say.
class Banner : public QWidget
{
    Q_OBJECT

public:
    struct Button
    {
        QString name;
        Text text;
        std::function<void()> perform;
    };

    explicit Banner(const QString &name);

    void say(Tone tone, const Text &text, const QList<Button> &buttons = {});
    /// What failed and why, with Copy details, and Retry if there is a way.
    void sayFailed(const Text &what, const Error &error, const std::function<void()> &retry = {});
    /// For a text that depends on the time.
    void updateText();
    /// For a state that lasts, and not an event.
    void forbidClosing() { m_close->hide(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Bad;
    Text m_text = fixedText({});
    Label *m_label = (new Label)->wrapping();
    QBoxLayout *m_buttons = row({});
    QWidget *m_close;
};

} // namespace carillon
