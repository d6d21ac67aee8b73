/* The built-in keys, written as in keys.conf with spaces between the bindings. Of several keys for
 * one command, the first is the one that buttons and hints show. */
#include "viewer/ui/keys/keymap.h"

#include <stdio.h>
#include <string.h>

// clang-format off
static const char everywhere[] =
    "up=x left=y right=y' down=x' X=shuffle Z=solve tab=overlay ?=commands f1=commands "
    "ctrl+c=copy ctrl+shift+c=copy-moves ctrl+v=paste ctrl+z=undo ctrl+y=redo ctrl+shift+z=redo "
    "ctrl+q=quit ctrl+,=settings esc=escape f11=full-screen f10=more ctrl+0=reset-view "
    "ctrl+s=save-cube ctrl+shift+s=save-net shift+space=replay home=to-start end=to-end "
    "pagedown=next-cube pageup=previous-cube +=faster equals=faster -=slower enter=type-moves";

static const char classic[] =
    "b=F B=F' g=R G=R' h=L H=L' n=B N=B' j=U J=U' m=D M=D' w=x W=x a=y A=y s=y' S=y' d=x' D=x' "
    "q=z Q=z' "
    "X=shuffle x=shuffle z=reset Z=solve space=solve r=hint R=hint y=switch-cube Y=switch-cube "
    "k=timer K=timer "
    "c=cutout C=cutout v=view V=view t=method T=method ,=step-back .=step-forward "
    "e=enter-cube E=enter-cube p=patterns P=patterns backspace=way-back";

static const char gamer[] = "s=x' S=x' d=y' D=y'";

/* Every letter is a move here, so the commands take their usual letters with Shift. */
static const char cstimer[] =
    "[i]=R [k]=R' [j]=U [f]=U' [h]=F [g]=F' [d]=L [e]=L' [s]=D [l]=D' [w]=B [o]=B' "
    "[u]=r [m]=r' [v]=l [r]=l' [,]=u [c]=u' [z]=d [/]=d' [5]=M [6]=M [x]=M' [.]=M' "
    "[2]=E [9]=E' [0]=S [1]=S' [t]=x [y]=x [b]=x' [n]=x' [;]=y [a]=y' [p]=z [q]=z' "
    "space=shuffle delete=reset R=hint Y=switch-cube C=cutout V=view T=method K=timer "
    "shift+left=step-back shift+right=step-forward shift+up=faster shift+down=slower "
    "E=enter-cube P=patterns backspace=way-back";
// clang-format on

/* From the last to the first, as each goes in front of those before it. */
static void bind_all(keymap *keys, const char *bindings) {
    for (size_t end = strlen(bindings); end > 0;) {
        size_t start = end;
        while (start > 0 && bindings[start - 1] != ' ') {
            start--;
        }
        char line[48];
        snprintf(line, sizeof line, "%.*s", (int)(end - start), bindings + start);
        key_binding binding;
        if (keymap_read_binding(line, &binding, NULL) == RUBIK_OK) {
            keymap_rebind(keys, binding);
        }
        end = start > 0 ? start - 1 : 0;
    }
}

void keymap_load_preset(keymap *keys, key_preset preset) {
    keys->count = 0;
    bind_all(keys, everywhere);
    bind_all(keys, preset == KEYS_CSTIMER ? cstimer : classic);
    if (preset == KEYS_GAMER) {
        bind_all(keys, gamer);
    }
}
