/* What Windows 10 has and Wine 8 lacks: ICU, colour profiles, ProcessPrng and UISettings.
   It is just enough for Qt and Python's libraries to load in the checks, and is in no bundle. */
#include <windows.h>
#include <ntsecapi.h>

#define API __declspec(dllexport)
#define NONE(name) API void *name(void) { return 0; }

#define ICU(name) NONE(ucnv_##name)
ICU(open) ICU(close) ICU(reset) ICU(getMaxCharSize) ICU(getName) ICU(getToUCallBack) ICU(getFromUCallBack)
ICU(setToUCallBack) ICU(setFromUCallBack) ICU(cbToUWriteUChars) ICU(cbFromUWriteUChars) ICU(toUnicode) ICU(fromUnicode)
ICU(toUCountPending) ICU(fromUCountPending) ICU(getStandardName) ICU(getAvailableName) ICU(countAvailable)
NONE(UCNV_FROM_U_CALLBACK_SUBSTITUTE) NONE(UCNV_TO_U_CALLBACK_SUBSTITUTE)

NONE(GetColorProfileFromHandle) NONE(CloseColorProfile) NONE(WcsCreateIccProfile) NONE(OpenColorProfileW)

API BOOL ProcessPrng(void *to, SIZE_T size) { return RtlGenRandom(to, size); }

/* UISettings answers black on white, with a blue accent. */
static long query(void *self, void *id, void **out) { *out = self; return 0; }
static long one(void) { return 1; }
static long colour(void *self, int kind, DWORD *argb) { *argb = kind == 0 ? ~0u : kind == 1 ? 0xff : 0xd77800ff; return 0; }
static void *settings_calls[] = {query, one, one, one, one, one, colour, one, one}, *settings = settings_calls;
static long make(void *self, void **out) { *out = &settings; return 0; }
static void *factory_calls[] = {query, one, one, one, one, one, make}, *factory = factory_calls;
API long DllGetActivationFactory(void *name, void **out) { *out = &factory; return 0; }
