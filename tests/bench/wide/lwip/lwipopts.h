/* IPv4 with TCP and UDP, without threads or Ethernet. */
#define NO_SYS 1
#define SYS_LIGHTWEIGHT_PROT 0
#define LWIP_NETCONN 0
#define LWIP_SOCKET 0
#define LWIP_ARP 0
#define LWIP_ICMP 0
#define LWIP_STATS 0
#define MEM_ALIGNMENT 4
#define MEM_SIZE 32000
#define MEMP_NUM_UDP_PCB 8
#define MEMP_NUM_TCP_SEG 32
#define TCP_SND_BUF 2144
#define TCP_SND_QUEUELEN 32
