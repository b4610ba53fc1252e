// Linked into the programs of a ThreadSanitizer build. The system's Qt is not instrumented, so the sanitizer cannot see
// that a queued call runs after it was posted, and is destroyed after it has run. This tells it that, and no more.

#include <QObject>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the sanitizer and the linker set the names
extern "C" void __tsan_acquire(void *address);
extern "C" void __tsan_release(void *address);

namespace {

class OrderedCall : public QtPrivate::QSlotObjectBase
{
public:
    explicit OrderedCall(QSlotObjectBase *call) : QSlotObjectBase(perform), m_call(call) { __tsan_release(this); }

private:
    static void perform(int operation, QSlotObjectBase *base, QObject *receiver, void **arguments, bool *)
    {
        __tsan_acquire(base);
        auto *self = static_cast<OrderedCall *>(base);
        if (operation == Call) {
            self->m_call->call(receiver, arguments);
            __tsan_release(base);
        } else if (operation == Destroy) {
            self->m_call->destroyIfLastRef();
            delete self;
        }
    }

    QSlotObjectBase *m_call;
};

} // namespace

extern "C" {

Q_DECL_EXPORT const char *__tsan_default_options()
{
    // QProcess forks in a way that the sanitizer takes for a plain fork.
    return "ignore_noninstrumented_modules=1:die_after_fork=0";
}

/// Qt and GLib guard these with locks that the sanitizer cannot see. Only clients use QtConcurrent.
Q_DECL_EXPORT const char *__tsan_default_suppressions()
{
    return "race:^eventfd$\n"
           "race:QWaitCondition::~QWaitCondition\n"
           "race:QtConcurrent::\n";
}

// QMetaObject::invokeMethodImpl
bool __real__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv(
    QObject *receiver, QtPrivate::QSlotObjectBase *call, Qt::ConnectionType type, void *result);

bool __wrap__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv(
    QObject *receiver, QtPrivate::QSlotObjectBase *call, Qt::ConnectionType type, void *result)
{
    return __real__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv(
        receiver, new OrderedCall(call), type, result);
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
