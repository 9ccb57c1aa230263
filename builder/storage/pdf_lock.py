"""pypdfium2 and reportlab's fonts both fail under concurrent use. Whoever touches either holds this."""

import threading

PDF_LOCK = threading.RLock()
