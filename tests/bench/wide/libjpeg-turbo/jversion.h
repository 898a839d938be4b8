/* Only messages use these. */
#define JVERSION "6b"
#define JCOPYRIGHT_SHORT "The libjpeg-turbo Project and many others"
#define JCOPYRIGHT JCOPYRIGHT_SHORT
