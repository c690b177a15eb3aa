#include <stdio.h>

/* A border of walls stands in for the checks on the edges. */
int open_cell[102 * 102], dist[102 * 102], line[102 * 102];

int main(void) {
    int n, m, head = 0, tail = 0, steps[] = {-102, 102, -1, 1};
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n * m; i++) scanf("%1d", &open_cell[(i / m + 1) * 102 + i % m + 1]);
    dist[line[tail++] = 103] = 1;
    for (; head < tail; head++) {
        for (int d = 0; d < 4; d++) {
            int next = line[head] + steps[d];
            if (open_cell[next] && !dist[next]) dist[line[tail++] = next] = dist[line[head]] + 1;
        }
    }
    printf("%d\n", dist[n * 102 + m]);
    return 0;
}
